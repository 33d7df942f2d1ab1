//! The saved expedition.

use rusqlite::params;

use super::Store;
use super::columns::Json;
use crate::error::Result;
use crate::games::expedition::{Haul, Run};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Expedition {
    pub id: String,
    pub is_for_rewards: bool,
    pub haul: Haul,
    /// `None` for a guest, and for a run that cannot be read. Its haul can still be brought home.
    pub run: Option<Run>,
    pub invite: Option<String>,
}

impl Store<'_> {
    pub fn expedition(&self) -> Result<Option<Expedition>> {
        self.row(
            "SELECT id, for_rewards, haul, run, invite FROM expeditions WHERE account = ?",
            [self.account],
            |row| {
                let run = row.get::<_, Option<String>>(3)?.and_then(|json| serde_json::from_str(&json).ok());
                Ok(Expedition {
                    id: row.get(0)?,
                    is_for_rewards: row.get(1)?,
                    haul: row.get(2).map(|Json(haul)| haul)?,
                    run: run.filter(Run::is_sound),
                    invite: row.get(4)?,
                })
            },
        )
    }

    pub fn begin_expedition(&self, Expedition { id, is_for_rewards, haul, run, invite }: &Expedition) -> Result<()> {
        let values = params![self.account, id, is_for_rewards, Json(haul), run.as_ref().map(Json), invite];
        self.execute("REPLACE INTO expeditions VALUES (?, ?, ?, ?, ?, ?)", values).map(drop)
    }

    /// A save that comes after its run has ended changes nothing.
    pub fn save_expedition(&self, id: &str, haul: Haul, run: Option<&Run>) -> Result<()> {
        let sql = "UPDATE expeditions SET haul = ?, run = ? WHERE account = ? AND id = ?";
        self.execute(sql, params![Json(haul), run.map(Json), self.account, id]).map(drop)
    }

    pub fn forget_expedition(&self) -> Result<()> {
        self.execute("DELETE FROM expeditions WHERE account = ?", [self.account]).map(drop)
    }
}
