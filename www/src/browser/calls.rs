//! The calls to a model that are under way.

use std::collections::BTreeMap;

use futures_util::StreamExt;
use gloo_net::http::Response;
use unscripted_endpoint::lender::{AttemptId, Report};
use wasm_bindgen_futures::spawn_local;
use web_sys::{AbortController, AbortSignal, StorageEvent};

use super::{fetch, tab_model, unreachable};
use crate::dom::window;
use crate::handle::Handle;
use crate::state::State;
use crate::state::model::{CallOrder, Purpose, is_ledger_item};

pub struct Calls {
    handle: Handle<Self>,
    under_way: BTreeMap<(Purpose, AttemptId), AbortController>,
}

/// One call's way back to its lender.
#[derive(Clone)]
struct Call {
    handle: Handle<Calls>,
    purpose: Purpose,
    id: AttemptId,
    abort: AbortSignal,
    was_offline: bool,
}

impl Calls {
    pub fn new(handle: &Handle<Self>) -> Self {
        handle.on(&window(), "storage", |_, state, event: &StorageEvent| {
            if event.key().is_none_or(|item| is_ledger_item(&item)) {
                state.lending.share_ledgers();
            }
        });
        Self { handle: handle.clone(), under_way: BTreeMap::new() }
    }

    pub fn obey(&mut self, order: CallOrder, state: &State) {
        match order {
            CallOrder::ToServer(purpose, id, request) => {
                let call = self.begin(purpose, id);
                let waiting = call.clone();
                // No bytes are a sign of life, which puts off the lender's deadline.
                let while_held_back = move || waiting.report(Report::Bytes(vec![]));
                spawn_local(async move {
                    let sent = fetch::send(&call.handle, request, &call.abort, while_held_back);
                    call.read(sent.await).await;
                });
            }
            CallOrder::ToTab(purpose, id, request) => {
                let call = self.begin(purpose, id);
                spawn_local(async move {
                    call.read(Some(tab_model::answer(&request.body, &call.abort).await)).await;
                });
            }
            CallOrder::Abort(purpose, id) => {
                if let Some(controller) = self.under_way.remove(&(purpose, id)) {
                    controller.abort();
                }
            }
            CallOrder::Diagnose(notice, server) => {
                let diagnosis = unreachable::diagnose(server, state.setup.server.preset.clone());
                self.handle.after(diagnosis, move |_, state, cure| {
                    state.lending.notice.add_diagnosis(notice, cure);
                });
            }
        }
    }

    fn begin(&mut self, purpose: Purpose, id: AttemptId) -> Call {
        let controller = fetch::abort_controller();
        let abort = controller.signal();
        self.under_way.insert((purpose, id), controller);
        let was_offline = !window().navigator().on_line();
        Call { handle: self.handle.clone(), purpose, id, abort, was_offline }
    }
}

impl Call {
    fn report(&self, report: Report) {
        let Self { purpose, id, .. } = *self;
        self.handle.run(move |_, state| state.lending.report(purpose, id, report));
    }

    async fn read(&self, response: Option<Response>) {
        // A page is not told whether a failed request had left, so it is free only if none could.
        let Some(response) = response else {
            return self.report(if self.was_offline { Report::NotSent } else { Report::End });
        };
        self.report(Report::Head {
            status: response.status(),
            content_type: response.headers().get("Content-Type").unwrap_or_default(),
            retry_after: response.headers().get("Retry-After"),
        });
        let mut pieces = fetch::pieces(&response);
        while !self.abort.aborted()
            && let Some(piece) = pieces.next().await
        {
            self.report(Report::Bytes(piece));
        }
        self.report(Report::End);
    }
}
