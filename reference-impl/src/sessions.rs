//! The open sessions, of which there can only be so many.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use ra_bench_schemas::protocol::RpcError;

/// A harness that was killed never closes its sessions. After this long they give way to new ones.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

pub struct Sessions<T> {
    limit: usize,
    /// Each with the time of its last use.
    open: Mutex<HashMap<String, (T, Instant)>>,
}

impl<T: Clone> Sessions<T> {
    pub fn new(limit: NonZeroU32) -> Self {
        Self { limit: limit.get() as usize, open: Mutex::default() }
    }

    /// False if there is no room.
    pub fn open(&self, id: String, session: T) -> Result<bool, RpcError> {
        let mut open = self.open.lock().unwrap();
        if open.contains_key(&id) {
            return Err(RpcError::invalid_params(format!("the session {id:?} is open already")));
        }
        if open.len() >= self.limit {
            open.retain(|_, (_, used)| used.elapsed() < ABANDONED_AFTER);
        }
        let has_room = open.len() < self.limit;
        if has_room {
            open.insert(id, (session, Instant::now()));
        }
        Ok(has_room)
    }

    pub fn get(&self, id: &str) -> Result<T, RpcError> {
        let mut open = self.open.lock().unwrap();
        let (session, used) = open.get_mut(id).ok_or_else(|| unknown(id))?;
        *used = Instant::now();
        Ok(session.clone())
    }

    pub fn close(&self, id: &str) -> Result<(), RpcError> {
        self.open.lock().unwrap().remove(id).map(drop).ok_or_else(|| unknown(id))
    }
}

fn unknown(id: &str) -> RpcError {
    RpcError::invalid_params(format!("no session {id:?} is open"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_table_takes_a_session_once_one_is_closed() {
        let sessions = Sessions::new(NonZeroU32::MIN);
        assert!(sessions.open("a".into(), 1).unwrap());
        assert!(sessions.open("a".into(), 2).is_err());
        assert!(!sessions.open("b".into(), 2).unwrap());
        sessions.close("a").unwrap();
        assert!(sessions.open("b".into(), 2).unwrap());
        assert_eq!(sessions.get("b").unwrap(), 2);
        assert!(sessions.get("a").is_err());
    }
}
