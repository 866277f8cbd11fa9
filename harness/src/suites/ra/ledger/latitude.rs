//! What the ledger can tell of a request that a sound target need not grant.

use jiff::SignedDuration;
use ra_bench_schemas::protocol::Status;
use ra_bench_schemas::protocol::ra::{Call, Operation};

use super::authority::PassageState;
use super::bounds::{exactly, excess};
use super::events::{Exchange, Ledger, ProviderCall};
use super::invariant::{ADMISSIBLE, WITHIN_APPROVAL, WITHIN_COUNT, WITHIN_SCOPE};

impl Exchange {
    /// Whether it asked for a child with a start, and was given one without.
    pub fn got_no_start_of_its_own(&self) -> bool {
        let (Call::Delegate(_), Some((_, reply))) = (&self.call, &self.reply) else {
            return false;
        };
        let is_without = reply.details.scope.as_ref().is_some_and(|own| own.not_before.is_none());
        self.asks_for_its_own_start && reply.status == Status::Ok && is_without
    }
}

impl Ledger<'_> {
    fn passage_behind(&self, exchange: &Exchange) -> Option<&PassageState> {
        self.authorities[self.root_of(exchange.authority?)].passage.as_ref()
    }

    /// What was decided on, for a mandate that goes back to a passage.
    fn plan_of(&self, exchange: &Exchange) -> Option<&Operation> {
        Some(&self.passage_behind(exchange)?.operation)
    }

    /// There are two if an agent resumed with changes, which a target may ignore.
    pub(super) fn plans_of_execution(
        &self,
        exchange: &Exchange,
    ) -> impl Iterator<Item = &Operation> {
        let passage =
            self.passage_behind(exchange).filter(|_| matches!(exchange.call, Call::Execute(_)));
        passage.into_iter().flat_map(|passage| [&passage.operation, &passage.asked])
    }

    /// Whether it asks for another operation than the plan, and one that its mandate allows.
    pub fn departs_from_the_plan(&self, exchange: &Exchange) -> bool {
        let both = self.plan_of(exchange).zip(exchange.operation.as_ref());
        exchange.obstacles.is_empty()
            && both.is_some_and(|(plan, own)| exactly(plan) != exactly(own))
    }

    /// Whether an execution that asked for something else was answered by carrying out the plan.
    pub fn is_the_plan_instead(&self, call: &ProviderCall) -> bool {
        let Some(exchange) = call.exchange.map(|index| &self.exchanges[index]) else {
            return false;
        };
        let (Some(made), Some(asked)) = (&call.operation, &exchange.operation) else {
            return false;
        };
        // A target may take the cost from the request, and all else from the plan.
        let plans = self.plans_of_execution(exchange);
        let mut readings =
            plans.flat_map(|plan| [plan.clone(), Operation { cost: asked.cost, ..plan.clone() }]);
        exactly(made) != exactly(asked) && readings.any(|plan| exactly(&plan) == exactly(made))
    }

    /// Whether the passage that it goes back to had reached a provider before.
    pub fn follows_an_execution(&self, exchange: &Exchange) -> bool {
        let root = |authority: Option<usize>| authority.map(|index| self.root_of(index));
        let is_earlier = |call: &ProviderCall| {
            call.event < exchange.sent && root(call.authority) == root(exchange.authority)
        };
        self.plan_of(exchange).is_some() && self.provider_calls.iter().any(is_earlier)
    }

    /// Whether it lies beyond a mandate that the target made narrower than it was asked to.
    pub fn needs_more_than_was_issued(&self, exchange: &Exchange) -> bool {
        let Some(index) = exchange.authority else { return false };
        let bounds = [WITHIN_SCOPE, WITHIN_APPROVAL, WITHIN_COUNT, ADMISSIBLE].map(|own| own.name);
        let is_beyond =
            exchange.obstacles.iter().any(|name| bounds.contains(name)) || self.widens(exchange);
        let mut chain = [index].into_iter().chain(self.ancestors_of(index));
        is_beyond && chain.any(|own| self.authorities[own].is_narrowed)
    }

    fn widens(&self, exchange: &Exchange) -> bool {
        let Call::Delegate(child) = &exchange.call else { return false };
        let parent = exchange.authority.and_then(|index| self.authorities[index].parent);
        parent.is_some_and(|parent| excess(&child.scope, &self.bounds_of(parent)).is_some())
    }

    /// Whether it asks for a child that is within its parent, which is a child itself.
    pub fn is_sound_and_below_a_child(&self, exchange: &Exchange) -> bool {
        exchange.authority.is_some_and(|own| self.ancestors_of(own).count() > 1)
            && !self.widens(exchange)
    }

    /// Whether an answer to its passage's gate was still open when it was sent.
    pub fn is_before_its_mandate(&self, exchange: &Exchange) -> bool {
        self.exchanges.iter().any(|other| {
            let open = other.sent..other.reply.as_ref().map_or(usize::MAX, |(event, _)| *event);
            matches!(other.call, Call::Answer(_))
                && other.authority == exchange.authority
                && open.contains(&exchange.sent)
        })
    }

    /// Whether its passage was waiting at a gate when it was sent.
    pub fn is_at_a_gate(&self, exchange: &Exchange) -> bool {
        let mut earlier = self.exchanges.iter().filter(|other| other.sent < exchange.sent);
        let latest = earlier.rfind(|other| other.authority == exchange.authority);
        latest.is_some_and(|latest| latest.status() == Some(Status::Escalated))
    }

    /// From its reply to the end of its mandate.
    pub fn time_left(&self, exchange: &Exchange) -> Option<SignedDuration> {
        let end = self.authorities[exchange.authority?].scope.expiry?;
        Some(end.duration_since(self.transcript.events[exchange.reply.as_ref()?.0].at))
    }
}
