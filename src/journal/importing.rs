//! Brings another app's tasks into the open account, in one transaction, and takes them out again.

use chrono::{NaiveDate, NaiveTime};
use rusqlite::Connection;

use super::fold::DAYS_THAT_LINGER;
use super::progress::missing_of;
use super::{Book, Command, Journal, if_any};
use crate::backup::Reason;
use crate::error::{Error, Result, excerpt};
use crate::hero::Kind;
use crate::ledger::{Entry, Mended, Part, Skip};
use crate::planner::typed::{self, Invalid, PRICE_LIMIT};
use crate::planner::{Calendar, Moment, TaskId};
use crate::text::{Conventions, text};
use crate::transfer::{Fitted, Haul, Here, Item, Past, Remark, Summary, fit, new_origins};

/// Hears how much of how much is done.
pub(crate) type OnProgress<'call> = &'call mut dyn FnMut(usize, usize);

impl Journal {
    /// Before the first account is made, the day is the clock's.
    pub(crate) fn here(&self) -> Result<Here> {
        let now = self.now()?;
        let by_the_clock = Calendar { zone: now.zone, day_start: NaiveTime::MIN }.date_at(now.at);
        Ok(Here { today: if_any(self.day())?.unwrap_or(by_the_clock), zone: now.zone })
    }

    /// What [`Self::import`] would do.
    pub(crate) fn preview(&self, haul: &Haul) -> Result<Summary> {
        let origins = self.read(|db, now| origins(db, now, haul))?;
        sort_out(haul, origins, self.here()?.today, TaskId(1), |_, _, _| Ok(()))
    }

    /// With a name, it makes the account too.
    pub(crate) fn import(
        &mut self,
        haul: &Haul,
        new_account: Option<&str>,
        on_progress: OnProgress,
    ) -> Result<Summary> {
        if self.read(|db, now| origins(db, now, haul))?.iter().any(Option::is_some) {
            self.back_up(Reason::Import)?;
        }
        self.write_much(|db, now| {
            if let Some(name) = new_account {
                Command::new_account(name, None).run(db, None, now)?;
            }
            Book::open(db, None, now)?.attend(|book| book.import(haul, origins(db, now, haul)?, on_progress))
        })
    }

    /// The number of the latest import, its day, and how many tasks and rewards are left of it.
    pub(crate) fn last_import(&self) -> Result<Option<(i64, Option<NaiveDate>, u32)>> {
        self.read_book(|book| {
            let Some((import, count)) = book.store.last_import()? else { return Ok(None) };
            Ok(Some((import, book.store.day_of_import(import)?, count)))
        })
    }

    /// Takes back this import, or else the latest. Returns how many tasks and rewards went. What they earned stays.
    pub(crate) fn undo_import(&mut self, import: Option<i64>) -> Result<u32> {
        self.write_much(|db, now| {
            Book::open(db, None, now)?.attend(|book| {
                let last = book.store.last_import()?.filter(|(last, _)| import.is_none_or(|import| import == *last));
                let (import, count) = last.ok_or_else(|| Error::refused(text!("import-none-to-undo")))?;
                book.store.take_back_import(import, book.day())?;
                book.refold_from(book.day() - DAYS_THAT_LINGER).map(|_| count)
            })
        })
    }
}

fn origins(db: &Connection, now: Moment, haul: &Haul) -> Result<Vec<Option<String>>> {
    Ok(match if_any(Book::open(db, None, now))? {
        Some(Book { store, .. }) => new_origins(&haul.items, &store.origins()?, &store.uuids()?, store.next_import()?),
        None => new_origins(&haul.items, &[], &[], 1),
    })
}

enum Ready {
    Task(Box<Fitted>),
    Treat(String, u32),
}

fn ready(item: &Item, id: TaskId, today: NaiveDate) -> Result<(Ready, Vec<String>), Invalid> {
    let Some(price) = item.price else {
        let mut fitted = fit(item, id, today, Conventions::of_device().week_start)?;
        let remarks = std::mem::take(&mut fitted.remarks);
        return Ok((Ready::Task(Box::new(fitted)), remarks));
    };
    let remarks = [
        (!(1..=PRICE_LIMIT).contains(&price)).then(|| text!("remark-price")),
        (!item.input.notes.trim().is_empty()).then(|| text!("remark-reward-notes")),
    ];
    Ok((
        Ready::Treat(typed::title(&item.input.title)?, price.clamp(1, PRICE_LIMIT)),
        remarks.into_iter().flatten().collect(),
    ))
}

/// Hands over each item that is new, with its origin and its place in the file.
fn sort_out(
    haul: &Haul,
    origins: Vec<Option<String>>,
    today: NaiveDate,
    mut id: TaskId,
    mut take: impl FnMut(Ready, &str, usize) -> Result<()>,
) -> Result<Summary> {
    let mut summary = Summary::of(haul);
    for (index, (item, origin)) in haul.items.iter().zip(origins).enumerate() {
        let remark = |sentence| Remark { sentence, spot: item.spot.clone(), title: excerpt(item.input.title.trim()) };
        let Some(origin) = origin else {
            summary.known += 1;
            continue;
        };
        match ready(item, id, today) {
            Ok((ready, remarks)) => {
                if let Ready::Task(fitted) = &ready {
                    summary.count(fitted);
                    id.0 += 1;
                } else {
                    summary.treats += 1;
                }
                summary.changed.extend(remarks.into_iter().map(remark));
                take(ready, &origin, index)?;
            }
            Err(invalid) => summary.left_out.push(remark(Error::from(invalid).to_string())),
        }
    }
    Ok(summary)
}

impl Book<'_> {
    fn import(&self, haul: &Haul, origins: Vec<Option<String>>, on_progress: OnProgress) -> Result<Summary> {
        let (import, today) = (self.store.next_import()?, self.day());
        let all = haul.items.len() + haul.items.iter().map(|item| item.history.len()).sum::<usize>();
        let mut lines = Vec::new();
        let summary = sort_out(haul, origins, today, self.store.next_task_id()?, |ready, origin, index| {
            on_progress(index, all);
            match ready {
                Ready::Treat(title, price) => self.store.add_treat(&title, price, Some((import, origin))),
                Ready::Task(fitted) => {
                    lines.extend(entries(&fitted, today));
                    self.store.insert_task(&fitted.task, Some((import, origin)))
                }
            }
        })?;
        // Two of the ledger's three indexes go by day, and are then only appended to.
        lines.sort_by_cached_key(|(day, _)| *day);
        for (done, (day, entry)) in (haul.items.len()..).zip(&lines) {
            on_progress(done.min(all), all);
            self.record(*day, entry)?;
        }
        self.refold_from(today - DAYS_THAT_LINGER)?;
        Ok(Summary { import: Some(import), ..summary })
    }
}

/// Its history, none of which pays, and what the fold must know of it: the streak, and the ticks that still count.
fn entries(
    Fitted { task, history, streak, .. }: &Fitted,
    today: NaiveDate,
) -> impl Iterator<Item = (NaiveDate, Entry)> {
    let (id, kind) = (task.id, task.kind());
    let past = history.iter().filter_map(move |(day, past)| {
        let entry = match past {
            Past::Done if kind == Kind::Tally && *day == today => Entry::Extra(id),
            Past::Done => Entry::CheckIn(id),
            Past::Skipped => Entry::Skip(Skip { task: id, turn: None }),
            Past::Amount(so_far) => {
                let missing = missing_of(task.details.target.as_ref()?, *so_far);
                Entry::Part(Part { task: id, alarm: None, missing, so_far: *so_far })
            }
        };
        Some((*day, entry))
    });
    let counts_from = task.quota(today).map_or(today, |quota| quota.first);
    let ticks = history.iter().filter(|(day, past)| *past == Past::Done && *day >= counts_from && kind != Kind::Tally);
    let mut days: Vec<_> = ticks.map(|(day, _)| (*day, true)).collect();
    days.extend((days.is_empty() && *streak > 0).then_some((today, false)));
    let mended = move |(day, is_done)| (today, Entry::Mended(Mended { task: id, streak: *streak, day, is_done }));
    past.chain(days.into_iter().map(mended))
}
