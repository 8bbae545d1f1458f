//! Every part of the page, and which of them each effect is for.

use std::cell::RefCell;
use std::rc::Rc;

use crate::browser::address::AddressBar;
use crate::browser::calls::Calls;
use crate::browser::shelf::Keeper;
use crate::browser::socket::Socket;
use crate::browser::sound;
use crate::handle::Handle;
use crate::panels::*;
use crate::state::screen::Panel;
use crate::state::{Effect, State};
use crate::{Controls, Renderer, dom};

pub struct Parts {
    address_bar: AddressBar,
    calls: Calls,
    keeper: Keeper,
    socket: Socket,

    portraits: Portraits,
    stage: Stage,
    hud: Hud,
    notices: NoticeBoard,
    banner: BannerPanel,
    hint: HintPanel,
    log: Log,
    talk_bar: TalkBar,
    dealings: Dealings,
    tray: TrayPanel,
    dictation: Dictation,
    join: JoinScreen,
    model: ModelForm,

    charge: ChargePanel,
    chronicle: ChroniclePanel,
    confirm: ConfirmPanel,
    ending: EndingPanel,
    epilogue: EpiloguePanel,
    friends: FriendsPanel,
    help: HelpPanel,
    nearby: NearbyPanel,
    night: NightPanel,
    notebook: NotebookPanel,
    relations: RelationsPanel,
    replay: ReplayPanel,
    waiting: WaitingPanel,
    why: WhyPanel,
    worlds: WorldsPanel,
}

impl Parts {
    pub fn new(
        handle: &Handle<Self>,
        state: &mut State,
        renderer: Rc<RefCell<dyn Renderer>>,
        controls: Box<dyn Controls>,
    ) -> Self {
        let portraits = Portraits::new(renderer.clone());
        keep_menus(handle, &state.settings);
        Self {
            address_bar: AddressBar::new(&handle.map(|it| &mut it.address_bar)),
            calls: Calls::new(&handle.map(|it| &mut it.calls)),
            keeper: Keeper::new(&handle.map(|it| &mut it.keeper)),
            socket: Socket::new(&handle.map(|it| &mut it.socket)),
            portraits: portraits.clone(),
            stage: Stage::new(&handle.map(|it| &mut it.stage), state, renderer, controls),
            hud: Hud::new(&handle.map(|it| &mut it.hud), portraits.clone()),
            notices: NoticeBoard::new(&handle.map(|it| &mut it.notices)),
            banner: BannerPanel::new(&handle.map(|it| &mut it.banner)),
            hint: HintPanel::new(&handle.map(|it| &mut it.hint)),
            log: Log::new(&handle.map(|it| &mut it.log)),
            talk_bar: TalkBar::new(&handle.map(|it| &mut it.talk_bar), portraits.clone()),
            dealings: Dealings::new(&handle.map(|it| &mut it.dealings), portraits.clone()),
            tray: TrayPanel::new(&handle.map(|it| &mut it.tray), portraits.clone()),
            dictation: Dictation::new(&handle.map(|it| &mut it.dictation)),
            join: JoinScreen::new(&handle.map(|it| &mut it.join), state, portraits.clone()),
            model: ModelForm::new(&handle.map(|it| &mut it.model)),
            charge: ChargePanel::new(&handle.map(|it| &mut it.charge)),
            chronicle: ChroniclePanel::new(&handle.map(|it| &mut it.chronicle)),
            confirm: ConfirmPanel::new(&handle.map(|it| &mut it.confirm)),
            ending: EndingPanel::new(&handle.map(|it| &mut it.ending)),
            epilogue: EpiloguePanel::new(&handle.map(|it| &mut it.epilogue)),
            friends: FriendsPanel::new(&handle.map(|it| &mut it.friends)),
            help: HelpPanel::new(&handle.map(|it| &mut it.help)),
            nearby: NearbyPanel::new(&handle.map(|it| &mut it.nearby), portraits.clone()),
            night: NightPanel::new(&handle.map(|it| &mut it.night), portraits.clone()),
            notebook: NotebookPanel::new(&handle.map(|it| &mut it.notebook)),
            relations: RelationsPanel::new(&handle.map(|it| &mut it.relations), portraits),
            replay: ReplayPanel::new(&handle.map(|it| &mut it.replay)),
            waiting: WaitingPanel::new(&handle.map(|it| &mut it.waiting)),
            why: WhyPanel::new(&handle.map(|it| &mut it.why)),
            worlds: WorldsPanel::new(&handle.map(|it| &mut it.worlds)),
        }
    }

    pub fn frame(&mut self, state: &mut State) {
        let Some(playback) = &mut state.crime.playback else {
            return self.stage.frame(&mut state.scene);
        };
        playback.advance(dom::now_s(), &state.map);
        self.stage.paint(&playback.scene);
        self.night.place_names(playback);
    }

    /// For what any job may have changed. Each of these touches the page only if it has.
    pub fn draw(&mut self, state: &State) {
        self.hud.draw(state);
        self.notices.draw(state);
        self.night.draw(state);
        self.join.draw(state);
        self.model.draw_from_outside(state);
    }

    pub fn route(&mut self, effect: Effect, state: &mut State) {
        match effect {
            Effect::Socket(order) => self.socket.obey(order),
            Effect::Call(order) => self.calls.obey(order, state),
            Effect::Sound(wanted) => sound::play(wanted),
            Effect::Save => self.keeper.save(state),
            Effect::Unshelve(id) => self.keeper.forget(id),
            Effect::ShowAddress(url) => self.address_bar.show(url),
            Effect::Leave(to) => self.address_bar.leave(to, state),

            Effect::Ticked => self.stage.steer(state),
            Effect::Arrived => {
                self.hud.show(state);
                self.why.draw_spoilers(state);
                self.join.close(state);
                self.model.take_consent();
            }
            Effect::MapChanged => self.stage.draw_map(state),
            Effect::MetSelf => self.hud.draw_portrait(state),
            Effect::Viewed => {
                self.stage.draw_view(state);
                self.hud.draw_view(state);
                self.banner.draw(state);
                self.charge.draw(state);
                self.hint.draw(state);
                self.log.draw_view(state, &self.portraits);
            }
            Effect::InquiryChanged => {
                self.banner.draw(state);
                self.notebook.draw_trial(state);
            }
            Effect::Witnessed(event) => self.stage.witness(&event, state),
            Effect::Saying(who, voice, words) => self.stage.show_saying(who, voice, &words, state),
            Effect::Log(entry) => self.log.add(&entry, state, &self.portraits),
            Effect::PinsChanged => self.log.draw_pins(state),
            Effect::TalkChanged => {
                self.talk_bar.draw(state);
                self.dealings.draw(state);
                self.tray.draw(state);
            }
            Effect::ThingsChanged => {
                self.stage.draw_picked_thing(state);
                self.dealings.draw(state);
                self.tray.draw(state);
            }
            Effect::TrayOpened => self.tray.settle_in(state),
            Effect::FriendsChanged => self.friends.draw(state),
            Effect::RelationsCame => self.relations.open(state),
            Effect::SpoilersChanged => {
                self.why.draw_spoilers(state);
                self.log.scroll_to_end();
                self.chronicle.draw(state);
                self.relations.draw(state);
            }
            Effect::NameRefused => self.join.point_at_name(),

            Effect::Open(panel) => self.open(panel, state),
            Effect::CloseNotebook => self.notebook.close(state),
            Effect::FocusLine => self.talk_bar.focus(),
            Effect::BlurLine => self.talk_bar.blur(),
            Effect::FocusOffer => self.dealings.focus_offer(),
            Effect::FocusBanner => self.banner.focus(),
            Effect::PressToTalk => self.dictation.press(state),
            Effect::ReleaseToTalk => self.dictation.release(),

            Effect::CheckModel(occasion) => self.model.check(occasion, state),
            Effect::SignIn => self.model.sign_in(state),
            Effect::FindServer => self.model.find_server(state),
            Effect::TestEnded(end) => self.model.end_test(end, state),
            Effect::Enter => self.join.submit(state),
            Effect::GreetHost => self.join.greet_host(state),
        }
    }

    fn open(&mut self, panel: Panel, state: &mut State) {
        match panel {
            Panel::Catalogue => self.model.open_catalogue(state),
            Panel::Charge => self.charge.open(state),
            Panel::Chronicle => self.chronicle.open(state),
            Panel::Confirm => self.confirm.open(state),
            Panel::Dressing => self.join.open_dressing(state),
            Panel::Whither => self.join.open_whither(state),
            Panel::Ending => self.ending.open(state),
            Panel::Epilogue => self.epilogue.open(state),
            Panel::Friends => self.friends.open(state),
            Panel::Help => self.help.open(state),
            Panel::Model => self.model.open(state),
            Panel::Nearby => self.nearby.open(state),
            Panel::Night => self.night.open(state),
            Panel::Notebook => self.notebook.open(state),
            Panel::Relations => self.relations.ask_to_open(state),
            Panel::Replay => self.replay.open(state),
            Panel::Waiting => self.waiting.open(state),
            Panel::Worlds => self.worlds.open(state),
            // It opens itself, for the decision that was clicked.
            Panel::Why => {}
        }
    }
}
