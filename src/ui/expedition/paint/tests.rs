//! A frame that is missing from its sheet fails these.

use std::collections::BTreeSet;

use games::expedition::bot::Bot;
use games::expedition::fixtures::run_of;
use games::expedition::{Character, Content, EnemyKind, FighterClass, Move};

use super::*;
use crate::art::expedition;

#[test]
fn every_move_shot_and_enemy_has_its_frames() {
    let has = |sheet: &expedition::Sheet, frame: &str| assert!(sheet.frames.contains_key(frame), "no {frame}");
    let [swings, shots, icons] = ["swings", "shots", "moves"].map(|name| expedition::sheet(name).unwrap());
    for what in Move::all() {
        what.swing.iter().for_each(|swing| has(&swings, &format!("{swing}-2")));
        what.shots.iter().for_each(|shot| has(&shots, &format!("{}-1", shot.art)));
    }
    FighterClass::all()
        .flat_map(|fighter_class| [&[fighter_class.attack], &fighter_class.skills[..]].concat())
        .for_each(|what| has(&icons, &what.id));
    for kind in EnemyKind::all() {
        let sheet = expedition::sheet(&format!("foe-{}", kind.id)).unwrap();
        ["idle-1", "move-1", "windup", "strike", "hurt-flash"].into_iter().for_each(|frame| has(&sheet, frame));
    }
}

#[test]
fn every_stance_of_a_hero_is_its_own_picture() {
    for character in Character::all() {
        let sheet = expedition::hero(&character.outfit).unwrap();
        let part = |[left, top, width, height]: [usize; 4]| {
            sheet.picture.part((left as i32, top as i32), (width as i32, height as i32))
        };
        let plain = sheet.frames.iter().filter(|(name, _)| !name.ends_with(expedition::FLASH));
        assert_eq!(plain.map(|(_, frame)| part(*frame).png().unwrap()).collect::<BTreeSet<_>>().len(), 14);
    }
}

#[test]
fn a_whole_run_is_painted_with_the_hero_in_sight_and_each_rooms_ground_sent_on_entering_it() {
    let mut run = run_of(4, "stroll", &["healer", "mage"]);
    let (mut painter, mut bots) = (Painter::of(&run, None).unwrap(), [0, 1].map(Bot::in_seat));
    let (mut events, mut room, mut stances) = (Vec::new(), None, BTreeSet::new());
    let own_sheet = painter.sheets().len() - 2;
    while run.players[0].is_present() && run.tick < 60_000 {
        let frame = Frame { ticks: 5, size: [(195, 264), (422, 195)][run.tick as usize / 600 % 2], ..Frame::default() };
        let drawing = painter.paint(&run, 0, &std::mem::take(&mut events), &frame);
        assert!(room.replace(run.players[0].room()) == room || drawing.ground.is_some());
        for stamp in drawing.stamps.iter().filter(|stamp| stamp.sheet == own_sheet) {
            assert!((-32.0..=frame.size.0 as f64 - 32.0).contains(&stamp.at[0]), "{stamp:?}");
        }
        stances.insert(figures::stance(&run.players[0], run.tick));
        for _ in 0..frame.ticks {
            let [first, second] = [0, 1].map(|seat| bots[seat].buttons(&run));
            run.step([first, second, first, second], &mut events);
        }
    }
    assert!(run.bosses_beaten == 4 && stances.len() >= 12, "{stances:?}");
}
