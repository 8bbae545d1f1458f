//! Worlds in mid-trial, which no fuzzer could find its own way to.

use serde_json::json;
use unscripted_core::Host;
use unscripted_core::protocol::{Charge, ClientMessage, HostMessage, Inquiry, Quote, Stage};

use crate::readers::PIP;

const PATIENCE_TICKS: usize = 5000;

/// Plays a case by the book until its inquiry is as wanted: everyone comes, and votes for Fuzz.
pub fn play_until(host: &mut Host, is_wanted: fn(&Inquiry) -> bool) {
    let mut court = String::new();
    for _ in 0..PATIENCE_TICKS {
        let mut answers = vec![ClientMessage::Present { here: true }];
        for (_, message) in host.take_messages() {
            match message {
                HostMessage::Inquiry(inquiry) if is_wanted(&inquiry) => return,
                HostMessage::Inquiry(inquiry) => {
                    answers.extend(next_moves(host, &inquiry));
                    court = inquiry.court;
                }
                HostMessage::Ask { id, .. } => {
                    let reply =
                        json!({ "action": "go", "target": court, "say": "Well.", "vote": "Fuzz" });
                    answers.push(ClientMessage::Reply { id, text: Some(reply.to_string()) });
                }
                _ => {}
            }
        }
        answers.into_iter().for_each(|answer| host.handle(PIP, answer));
        host.tick();
    }
    panic!("the trial never came so far");
}

fn next_moves(host: &Host, inquiry: &Inquiry) -> Vec<ClientMessage> {
    const LINE: &str = "Hear me.";
    let mut places = host.world().map().places().iter();
    let court = places.find(|it| it.name == inquiry.court).expect("the court is a place");
    match inquiry.stage {
        _ if !inquiry.is_at_court => vec![ClientMessage::WalkTo { tile: court.at }],
        Stage::Inquiry => vec![ClientMessage::CallTrial],
        Stage::Hearing if inquiry.charges.is_empty() => {
            let mut charge = Charge::default();
            charge.accused.clone_from(&inquiry.residents[0].name);
            charge.things = inquiry.evidence.iter().take(1).map(|it| it.id).collect();
            charge.quotes = vec![Quote::new("Fuzz", LINE)];
            let say = ClientMessage::Say { text: LINE.into(), to: None, voice: Default::default() };
            vec![say, ClientMessage::Charge(charge)]
        }
        Stage::Hearing => vec![ClientMessage::CallVote],
        _ => vec![],
    }
}
