//! Gives a fuzzer's bytes to the lobby, as messages that have been decrypted.

use std::hint::black_box;

use games::expedition::{Buttons, Content, Order, Run, RunDifficulty};

use crate::messages::{Message, Roster, Seat, Tick, ToGuest, ToHost};
use crate::simulated_party::member;
use crate::{Invite, ShortCode};

fn sample_run() -> Option<Run> {
    let mut run = Run::new(1, RunDifficulty::all().next()?, vec![member(0)?, member(1)?])?;
    run.foes.truncate(3);
    Some(run)
}

pub fn seeds() -> Vec<Vec<u8>> {
    let run = sample_run().expect("a run");
    let seat = Seat { member: (*run.players[0].member).clone(), is_ready: true };
    let roster = Roster {
        id: 1,
        difficulty: RunDifficulty::all().next().expect("a difficulty"),
        seed: 1,
        seats: vec![seat.clone()],
    };
    let tick = Tick { orders: vec![(1, Order::ReadMap), (0, Order::Drop)], inputs: [Buttons::RIGHT; 4] };
    let to_host = [
        ToHost::Hello(1, seat.member.clone()),
        ToHost::Choose(seat),
        ToHost::Pressed(vec![Buttons::JUMP]),
        ToHost::Order(Order::ReadMap),
    ];
    let to_guest = [ToGuest::Roster(roster, 0), ToGuest::Run(Box::new(run)), ToGuest::Ticks(vec![tick; 3], 1)];
    let messages =
        to_host.iter().flat_map(postcard::to_allocvec).chain(to_guest.iter().flat_map(postcard::to_allocvec));
    let invite =
        Invite { address: std::net::SocketAddrV4::new([192, 168, 1, 2].into(), crate::invite::PORTS.start), secret: 7 };
    messages.chain([b"0712 3456".to_vec(), invite.to_string().into()]).collect()
}

pub fn feed(bytes: &[u8]) {
    thread_local!(static RUN: Run = sample_run().expect("a run"));
    let typed = String::from_utf8_lossy(bytes);
    black_box((ShortCode::parse(&typed), typed.parse::<Invite>().is_ok()));
    let play_on = |mut run: Run, ticks: &[Tick]| {
        ticks.iter().for_each(|tick| tick.apply(&mut run, &mut Vec::new()));
        [0xfe, 0x01, 0x7d].repeat(3).into_iter().for_each(|held| run.step([Buttons(held); 4], &mut Vec::new()));
        black_box(run.winnings(0));
    };
    if let Ok(ToHost::Order(order)) = ToHost::decode(bytes) {
        play_on(RUN.with(Run::clone), &[Tick { orders: vec![(1, order)], ..Tick::default() }]);
    }
    match ToGuest::decode(bytes) {
        Ok(ToGuest::Run(run)) => play_on(*run, &[]),
        Ok(ToGuest::Ticks(ticks, _)) => play_on(RUN.with(Run::clone), &ticks),
        _ => {}
    }
}
