use std::net::{Ipv4Addr, SocketAddrV4};

use proptest::prelude::*;

use super::super::invite::PORTS;
use super::*;
use crate::addresses::likeliest_first;

const HOME: Invite = Invite { address: SocketAddrV4::new(Ipv4Addr::new(192, 168, 1, 20), 27_601), secret: 1 << 31 };

#[test]
fn a_code_is_read_however_it_is_typed() {
    let code = HOME.to_string();
    assert_eq!((&code[..17], code.len()), ("R2M0 2506 0000 00", 19));
    let wide: String = code
        .chars()
        .map(|letter| char::from_u32(letter as u32 + 0xfee0).filter(|_| letter != ' ').unwrap_or(' '))
        .collect();
    for typed in [
        code.to_lowercase(),
        code.replace(' ', ""),
        code.replace(' ', "-"),
        code.replace('0', "o"),
        format!("\u{feff}“{code}”\n"),
        wide,
    ] {
        assert_eq!(typed.parse(), Ok(HOME), "{typed}");
    }
    let elsewhere = format!("{code} @ 203.0.113.7").parse::<Invite>().unwrap();
    assert_eq!((elsewhere.address.to_string(), elsewhere.secret), ("203.0.113.7:27601".into(), HOME.secret));
}

#[test]
fn what_is_no_code_is_refused_with_the_reason() {
    let refusals = [
        (String::new(), ConnectionProblem::CodeLength(0)),
        ("R2M0 2506 0000".into(), ConnectionProblem::CodeLength(12)),
        ("R2M0 2506 0000 000u".into(), ConnectionProblem::CodeLetter('U')),
        ("é".repeat(16), ConnectionProblem::CodeLetter('É')),
        (format!("{HOME}@home"), ConnectionProblem::BadAddress),
    ];
    refusals.into_iter().for_each(|(typed, problem)| assert_eq!(typed.parse::<Invite>(), Err(problem)));
}

#[test]
fn wi_fi_comes_before_mobile_data_and_loopback_is_never_offered() {
    let [own, mobile, tunnel, wi_fi] =
        [[127, 0, 0, 1], [10, 9, 8, 7], [100, 64, 0, 2], [192, 168, 1, 20]].map(Ipv4Addr::from);
    let named = vec![("lo", own), ("tun0", tunnel), ("rmnet0", mobile), ("wlan0", wi_fi)];
    assert_eq!(likeliest_first(named), [wi_fi, mobile, tunnel]);
}

proptest! {
    #![proptest_config(testing::seeded(40))]

    #[test]
    fn any_one_wrong_letter_and_any_swap_of_neighbours_is_caught(ip: u32, port in PORTS, secret: u32) {
        let invite = Invite { address: SocketAddrV4::new(ip.into(), port), secret };
        let code: Vec<_> = invite.to_string().replace(' ', "").chars().collect();
        prop_assert_eq!(String::from_iter(&code).parse(), Ok(invite));
        for place in 0..code.len() {
            let wrong = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars().map(|letter| [&code[..place], &[letter], &code[place + 1..]].concat());
            let mut swapped = code.clone();
            swapped.swap(place, place.saturating_sub(1));
            for typed in wrong.chain([swapped]).filter(|typed| *typed != code) {
                prop_assert_eq!(String::from_iter(typed).parse::<Invite>(), Err(ConnectionProblem::Typo));
            }
        }
    }
}
