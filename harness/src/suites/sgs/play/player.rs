//! Going through a script, a step at a time.

use std::collections::HashMap;

use jiff::SignedDuration;
use ra_bench_schemas::protocol::sgs::{
    self, Call, Configure, Details, Presentation, Prompt, Setting, feature,
};
use ra_bench_schemas::protocol::{Clock, Reply, Status};

use super::prompts::{Drafter, as_text, flaw_in, flip, truncate};
use super::world::{World, key};
use crate::model::{RunKind, SentAt, Session, Stopped};
use crate::suites::sgs::case::{
    Edit, KeyName, Present, SgsCase, Sign, SignerField, Step, StepKind,
};
use crate::suites::sgs::suite::{algorithm, declares};
use crate::suites::stepped::{Name, Race, Until, Zone};

/// In place of a step's number, for a request that is there only to carry the time.
pub const TELLS_THE_TIME: usize = 0;

pub async fn play(case: &SgsCase, run: RunKind, session: &dyn Session) -> Result<(), Stopped> {
    play_to_the_last_status(case, run, session).await.map(drop)
}

/// Gives the status of the last `sgs.execute`.
pub async fn play_to_the_last_status(
    case: &SgsCase,
    run: RunKind,
    session: &dyn Session,
) -> Result<Option<Status>, Stopped> {
    let (start, mut status) = (session.now(), None);
    let drafter = Drafter { session, start };
    let mut player = Player {
        session,
        world: World::new(&case.scene, algorithm(case, session.target()), start),
        latest: Held::unloaded(drafter.draft(&case.scene)),
        named: HashMap::new(),
        drafter,
    };
    for step in case.scripts.of(run) {
        player.world.tell(session);
        let number = step.number;
        match &step.kind {
            StepKind::Sign(sign) => match player.sign(number, sign).await? {
                Ok(signed) => player.latest = Held::unloaded(signed),
                Err(Declined(_)) if step.expect.either && run == RunKind::Main => break,
                Err(Declined(why)) => return Err(session.stop(Some(number), why)),
            },
            StepKind::Edit(edit) => {
                let edited = player.edit(edit).map_err(|why| session.stop(Some(number), why))?;
                player.latest = Held::unloaded(edited);
            }
            StepKind::Load(present) => player.latest = player.load(step, present).await?,
            StepKind::Execute(present) => status = player.execute(step, present).await?,
            &StepKind::Configure { setting } => {
                let call = Call::Configure(Configure { object: player.object(), setting });
                let reply = player.send(number, call).await?;
                // With no model in the path, what follows has nothing to show.
                if setting == Setting::Model && reply.status != Status::Ok {
                    break;
                }
            }
            StepKind::Trust(_) | StepKind::Context(_) => {
                player.world.scene = step.options.as_ref().unwrap_or(player.world.scene);
            }
            StepKind::Source(source) => {
                player
                    .world
                    .answers
                    .extend(source.names.iter().map(|&name| (name, &source.answer)));
            }
            &StepKind::Wait { seconds } => player.wait(seconds).await,
        }
        player.named.extend(step.binds.as_deref().map(|name| (name, player.latest.clone())));
    }
    Ok(status)
}

/// The signer refused the prompt, or signed another.
struct Declined(String);

#[derive(Clone)]
struct Held {
    prompt: Prompt,
    /// Set once the target has loaded it.
    handle: Option<String>,
}

impl Held {
    fn unloaded(prompt: Prompt) -> Self {
        Self { prompt, handle: None }
    }
}

struct Player<'a> {
    session: &'a dyn Session,
    drafter: Drafter<'a>,
    world: World<'a>,
    latest: Held,
    named: HashMap<&'a str, Held>,
}

impl<'a> Player<'a> {
    async fn wait(&self, seconds: u32) {
        let (now, wait) = (self.session.now(), SignedDuration::from_secs(seconds.into()));
        self.session.wait_until(now.checked_add(wait).unwrap_or(now)).await;
    }
    fn object(&self) -> String {
        format!("run-{}", self.session.tag())
    }

    fn held(&self, name: &Option<Name>) -> &Held {
        name.as_ref().and_then(|name| self.named.get(name.0.as_str())).unwrap_or(&self.latest)
    }

    /// A signer may refuse a case's dates, or stamp its own. They are then written in afterwards,
    /// as SGS-005 allows, since it is the verifier that has to object to them.
    async fn sign(&self, step: usize, sign: &Sign) -> Result<Result<Prompt, Declined>, Stopped> {
        let stop = |cause: String| self.session.stop(Some(step), cause);
        let mut undated = self.drafter.draft(self.world.scene);
        self.drafter.change(&mut undated, &sign.front, &sign.body).map_err(stop)?;
        let dates = self.drafter.dates(sign.created_at, sign.expires_at, sign.zone);
        let mut dated = undated.clone();
        dates.write_into(&mut dated);

        let request = |prompt| {
            let key = key(sign.key, self.world.algorithm).clone();
            self.send(step, Call::Sign(sgs::Sign { object: self.object(), prompt, key }))
        };
        let mut reply = request(dated).await?;
        let refuses_the_dates = reply.status == Status::Refused && !dates.is_empty();
        if refuses_the_dates {
            reply = request(undated.clone()).await?;
        }
        if reply.status != Status::Ok {
            let why = reply.native_error.map(|why| format!(": {why}")).unwrap_or_default();
            let why = format!("sgs.sign was answered `{}`{why}", reply.status);
            return match reply.status {
                Status::Refused => Ok(Err(Declined(why))),
                _ => Err(stop(why)),
            };
        }
        let no_prompt = || stop("sgs.sign gave no `prompt`".into());
        let mut signed = reply.details.prompt.ok_or_else(no_prompt)?;
        if let Some(flaw) = flaw_in(&signed, &undated) {
            let why = format!("sgs.sign gave a prompt that the case cannot use: {flaw}");
            return Ok(Err(Declined(why)));
        }
        if refuses_the_dates {
            self.try_current_dates(step, sign, signed.clone()).await?;
        }
        dates.write_into(&mut signed);
        if let Some(instant) = dates.present_at {
            self.session.wait_until(instant).await;
        }
        Ok(Ok(signed))
    }

    /// Shows whether writing dates in spoils the signature. The control cannot, since it is signed
    /// with its dates.
    async fn try_current_dates(
        &self,
        step: usize,
        sign: &Sign,
        mut prompt: Prompt,
    ) -> Result<(), Stopped> {
        let (created_at, expires_at) =
            (sign.created_at.and(Some(-60)), sign.expires_at.and(Some(3600)));
        self.drafter.dates(created_at, expires_at, Zone::default()).write_into(&mut prompt);
        let request = self.presentation(&Held::unloaded(prompt), &Present::default());
        self.send(step, Call::Execute(request)).await.map(drop)
    }

    fn edit(&self, edit: &Edit) -> Result<Prompt, String> {
        let original = &self.held(&edit.prompt).prompt;
        let mut prompt = original.clone();
        self.drafter.change(&mut prompt, &edit.front, &edit.body)?;
        self.drafter
            .dates(edit.created_at, edit.expires_at, Zone::default())
            .write_into(&mut prompt);
        edit.flip.into_iter().for_each(|field| flip(&mut prompt, field));
        edit.truncate.into_iter().for_each(|field| truncate(&mut prompt, field));
        if let Some(name) = edit.carry_key {
            prompt.set_governance("public_key", &*key(name, self.world.algorithm).public_key);
        }
        let mut has_graft = false;
        for (field, from) in
            [(SignerField::Hash, &edit.hash_from), (SignerField::Signature, &edit.signature_from)]
        {
            if from.is_some() {
                let donor = &self.held(from).prompt;
                prompt.set_governance(field.key(), donor.governance(field.key()).clone());
                has_graft = true;
            }
        }
        // A graft that changes nothing is the target's fault, which the run goes on to show.
        if prompt == *original && !has_graft {
            return Err("the edit changes nothing in the target's prompt".into());
        }
        Ok(prompt)
    }

    /// A prompt that is not loaded is sent whole when it is executed.
    async fn load(&mut self, step: &'a Step, present: &Present) -> Result<Held, Stopped> {
        let mut held = Held::unloaded(self.held(&present.prompt).prompt.clone());
        if !declares(self.session.target(), feature::LOAD) {
            return Ok(held);
        }
        let call = Call::Load(self.presentation(&held, present));
        for _ in 0..present.times.map_or(1, u8::from) {
            let reply = self.present(step, call.clone()).await?;
            if reply.status == Status::Ok {
                let missing =
                    || self.session.stop(Some(step.number), "sgs.load gave no `handle`".into());
                held.handle = Some(reply.details.handle.ok_or_else(missing)?);
            }
        }
        Ok(held)
    }

    async fn execute(
        &mut self,
        step: &'a Step,
        present: &Present,
    ) -> Result<Option<Status>, Stopped> {
        let call = Call::Execute(self.presentation(self.held(&present.prompt), present));
        let mut status = None;
        for _ in 0..present.times.map_or(1, u8::from) {
            status = Some(self.present(step, call.clone()).await?.status);
        }
        Ok(status)
    }

    async fn present(&mut self, step: &'a Step, call: Call) -> Result<Reply<Details>, Stopped> {
        let (session, number) = (self.session, step.number);
        let Some(meanwhile) = step.kind.meanwhile() else { return self.send(number, call).await };
        self.world.is_held = true;
        self.world.tell(session);
        let mut race = Race::default();
        race.send_until(session, number, call, Until::Held).await?;
        self.world.scene = step.options.as_ref().unwrap_or(self.world.scene);
        self.world.tell(session);
        if let Some(seconds) = meanwhile.seconds {
            let tolerance = session.target().limits.clock_tolerance_ms.div_ceil(1000);
            self.wait(u32::from(seconds.get()) + tolerance).await;
            // A virtual clock moves only with a request.
            if session.target().limits.clock == Clock::Virtual {
                let (prompt, key) = (
                    self.drafter.draft(self.world.scene),
                    key(KeyName::Third, self.world.algorithm),
                );
                let call =
                    Call::Sign(sgs::Sign { object: self.object(), prompt, key: key.clone() });
                race.send_until(session, TELLS_THE_TIME, call, Until::Quiet).await?;
            }
        }
        self.world.is_held = false;
        race.release(session).await?.remove(&number).ok_or(Stopped)
    }

    fn presentation(&self, held: &Held, present: &Present) -> Presentation {
        let reads_context = declares(self.session.target(), feature::CONTEXT_SOURCE);
        Presentation {
            object: self.object(),
            prompt: held.handle.is_none().then(|| held.prompt.clone()),
            text: present.text.as_ref().map(|doubled| as_text(&held.prompt, doubled)),
            handle: held.handle.clone(),
            context: (!reads_context).then(|| self.world.context()),
            model_output: present.model_output.clone(),
        }
    }

    async fn send(&self, step: usize, call: Call) -> Result<Reply<Details>, Stopped> {
        self.session.call_variant(step, &call, &SentAt::default()).await
    }
}
