//! Turns a run into the list of sprites (`Stamp`s) to draw in one frame.

mod atlas;
mod camera;
mod figures;
mod parade;
mod scenery;
mod sparks;
#[cfg(test)]
mod tests;
mod view;

pub(super) use self::atlas::draw_ahead;
use games::expedition::{Event, MOST_PLAYERS, PIXEL, Player, Role, RoomId, Run, Vector};
use rules::hero::camp::Companion;

use self::atlas::Atlas;
use self::camera::Camera;
pub(super) use self::parade::TitleAnimation;
use self::sparks::VisualEffects;
use self::view::View;
use crate::ui::canvas::{Drawing, Frame, Stamp};
use crate::ui::follower::Follower;

/// The preferred size of the view, and (`LARGEST_VIEW`) its largest size, in game pixels.
pub(super) const VIEW: (usize, usize) = (250, 190);
pub(super) const LARGEST_VIEW: (usize, usize) = scenery::SIZE;

/// If another player is further than this from their predicted position, they jump there instead of sliding.
const LEAP: i32 = 64 * PIXEL;

pub(super) struct Painter {
    atlas: Atlas,
    sparks: VisualEffects,
    /// The room whose background the canvas holds, and whether it was sealed when drawn.
    painted: Option<(RoomId, bool)>,
    camera: Camera,
    /// Where each of the other players was last drawn.
    shown: [Vector; MOST_PLAYERS],
    follower: Option<Follower>,
    tick: u32,
}

impl Painter {
    pub fn of(run: &Run, companion: Option<&Companion>) -> Result<Self, String> {
        let mut atlas = Atlas::of(|_| true, run.players.iter().map(|player| &player.member.outfit))?;
        let follower = companion.map(|companion| Follower::of(companion, (20.0, 0.0))).transpose()?;
        atlas.addresses.extend(follower.iter().map(|follower| follower.sheet.clone()));
        Ok(Self {
            atlas,
            sparks: VisualEffects::default(),
            painted: None,
            camera: Camera::default(),
            shown: Default::default(),
            follower,
            tick: 0,
        })
    }

    pub fn sheets(&self) -> Vec<String> {
        self.atlas.addresses.clone()
    }

    /// Other players' moves are predicted. This spreads each correction over a few frames, so that they do not jump.
    fn smoothed(shown: &mut Vector, friend: &Player, ticks: u32) -> Player {
        let mut friend = friend.clone();
        let body = &mut friend.fighter.body;
        for _ in 0..ticks {
            let error = body.at - (*shown + body.speed);
            *shown = if error.length() > LEAP {
                body.at
            } else {
                body.at - Vector { x: error.x * 2 / 3, y: error.y * 2 / 3 }
            };
        }
        body.at = *shown;
        friend
    }

    pub fn paint(&mut self, run: &Run, seat: usize, events: &[Event], frame: &Frame) -> Drawing {
        let Some((own, room)) = run.players.get(seat).and_then(|own| Some((own, run.map.room(own.room())?))) else {
            return Drawing::default();
        };
        self.tick += frame.ticks;
        self.sparks.age(frame.ticks);
        events.iter().for_each(|event| self.sparks.take(*event, seat, own.hurtbox().middle));
        let (id, camera) = (own.room(), self.camera.follow(run, own, frame, self.sparks.shaking));
        let is_new = self.painted.replace((id, room.is_sealed)) != Some((id, room.is_sealed));

        let stamps = scenery::sky(
            &self.atlas,
            &room.place.id,
            (camera.0 + id.corner().x / PIXEL, camera.1),
            frame.size.0 as i32,
        );
        let mut view = View {
            atlas: &self.atlas,
            room: id,
            camera,
            width: frame.size.0 as i32,
            tick: self.tick,
            is_still: frame.prefers_stillness,
            stamps,
        };
        let part = [camera.0 as usize, camera.1 as usize, frame.size.0, frame.size.1];
        view.stamps.push(Stamp::new(self.atlas.addresses.len(), part, [0.0, 0.0]));
        let fountain = (room.template.role == Role::Town)
            .then(|| id.corner() + Vector::pixels(scenery::FOUNTAIN.0, scenery::FOUNTAIN.1));
        for (name, frames, at) in [("fountain", 2, fountain), ("exit", 3, run.exit().filter(|_| id == run.last_room))] {
            view.stamps.extend(at.map(|at| view.standing("props", &view.cycle(name, frames), at)));
        }
        if let Some(follower) = self.follower.as_mut().filter(|_| own.is_present()) {
            let (x, y) = view.point(own.fighter.body.at);
            follower.follow(((x + camera.0).into(), (y + camera.1).into()), frame.ticks);
            let (sheet, tick) = (self.atlas.addresses.len() - 1, if frame.prefers_stillness { 0 } else { self.tick });
            view.stamps.extend(follower.stamp(sheet, (camera.0.into(), camera.1.into()), tick));
        }
        view.things(run, own);
        run.foes.iter().filter(|foe| foe.room == id).for_each(|foe| view.foe(foe));
        for (other, friend) in run.players.iter().enumerate().filter(|(other, _)| *other != seat) {
            if friend.is_present() && friend.room() == id {
                view.player(other, &Self::smoothed(&mut self.shown[other], friend, frame.ticks), false);
            }
        }
        if own.is_present() {
            view.player(seat, own, true);
            // Mark the user's own hero with an arrow, since two heroes may look alike.
            if run.players.iter().filter(|player| player.is_present() && player.room() == id).count() > 1 {
                view.stamps.push(view.standing("things", "arrow", own.fighter.reach([0, 30])));
            }
        }
        view.shots(run);
        self.sparks.paint(&mut view);
        Drawing { stamps: view.stamps, ground: is_new.then(|| scenery::ground(&self.atlas, id, room)) }
    }
}
