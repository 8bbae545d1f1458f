//! Casting: every check first, so that a refused spell costs and changes nothing.

use unscripted_core::hooks::{Deed, Nature};
use unscripted_core::protocol::{Aim, Refusal};
use unscripted_core::{Distance, Heading, PersonId, Tick, Tile, Voice, World};

use crate::flight::Bolt;
use crate::{FULL_MANA, Magic, Spell, Work, element, living};

type Tried<T = ()> = Result<T, Refusal>;

pub(crate) fn refusal(key: &str, told: &str) -> Refusal {
    Refusal::Game { key: key.into(), told: told.into() }
}

/// The one telling of a spell, to all who see or hear it.
pub(crate) fn deed(kind: &str, caster: PersonId, text: &str) -> Deed {
    Deed::new(kind, caster, text).noise(Voice::Normal, "You heard a spell, somewhere out of sight.")
}

impl Magic {
    pub(crate) fn mana(&self, who: PersonId) -> u32 {
        FULL_MANA - self.mages.get(&who).map_or(0, |mage| mage.mana_spent)
    }

    pub(crate) fn wait(&self, world: &World, who: PersonId, spell: Spell) -> Tick {
        let ready_at = self.mages.get(&who).and_then(|mage| mage.ready_at.get(&spell));
        ready_at.map_or(0, |tick| tick.saturating_sub(world.now()))
    }

    pub(crate) fn can_cast(&self, world: &World, who: PersonId, spell: Spell) -> Tried {
        if !spell.is_known_to(element(world, who)) {
            Err(refusal("other_art", "that is another element's art"))
        } else if self.mana(who) < spell.art().mana {
            Err(refusal("no_mana", "you have too little mana"))
        } else if self.wait(world, who, spell) > 0 {
            Err(refusal("not_ready", "that spell is not ready again yet"))
        } else {
            Ok(())
        }
    }

    pub(crate) fn cast(
        &mut self,
        world: &mut World,
        who: PersonId,
        spell: Spell,
        aim: Option<Aim>,
    ) -> Tried {
        self.can_cast(world, who, spell)?;
        let now = world.now();
        let (art, here) = (spell.art(), living(world, who).ok_or(Refusal::Dead)?);
        let (target, at) = match aim {
            _ if spell == Spell::Ward => (None, here),
            Some(Aim::Tile(tile)) => (None, tile),
            Some(Aim::Person(other)) if other != who || spell == Spell::Mend => {
                (Some(other), living(world, other).ok_or(Refusal::TargetDead)?)
            }
            _ => return Err(refusal("at_nobody", "it needs someone else to aim at")),
        };
        if here.distance(at) > art.range {
            return Err(refusal("too_far", "that is out of its range"));
        } else if !world.line_is_clear(here, at) {
            return Err(refusal("blocked", "a wall is in the way"));
        }
        let heading = here.heading_to(at).unwrap_or(Heading::South);
        let work = |tiles| Work { spell, caster: who, tiles, until: now + art.lasts_ticks };
        match (spell, target) {
            (Spell::Ward, _) => {
                self.mages.entry(who).or_default().ward = Some((art.power, now + art.lasts_ticks));
                world.witness(&deed("ward", who, "{actor} raised a ward."));
            }
            (Spell::Bolt, Some(target)) => self.bolts.push(Bolt::new(world, who, here, target)),
            (Spell::Mend, Some(target)) => {
                let text =
                    if target == who { "{actor} healed." } else { "{actor} mended {target}." };
                world.heal(deed("mend", who, text).on(target, Nature::Aid).amount(art.power));
            }
            (Spell::Gust, Some(target)) => {
                let gust = deed("gust", who, "{actor} threw {target} back with a gust.");
                world.witness(&gust.on(target, Nature::Attack));
                world.shove(target, heading, art.power);
            }
            (Spell::Kindle, _) => self.works.push(work(kindle(world, who, here, at)?)),
            (Spell::Wall, _) => {
                let steps = if here.distance(at) < Distance::tiles(4) { 1 } else { 2 };
                let between = target.map(|_| (0..steps).fold(here, |tile, _| tile.step(heading)));
                self.works.push(work(wall(world, who, between.unwrap_or(at), heading)?));
            }
            (_, None) => return Err(refusal("at_nobody", "it needs a person to aim at")),
        }
        let mage = self.mages.entry(who).or_default();
        mage.mana_spent += art.mana;
        mage.ready_at.insert(spell, now + art.cooldown_ticks);
        Ok(())
    }
}

fn kindle(world: &mut World, who: PersonId, here: Tile, at: Tile) -> Tried<Vec<Tile>> {
    let reached = at.around(1).filter(|tile| tile.distance(at) <= Distance::tiles(1));
    let tiles: Vec<Tile> = reached.filter(|&tile| tile != here && world.is_open(tile)).collect();
    tiles.first().ok_or_else(no_room)?;
    // Aiming at the ground under someone is no less an attack on them.
    let caught = |&id: &PersonId| living(world, id).is_some_and(|tile| tiles.contains(&tile));
    let under = deed("kindle", who, "{actor} kindled flames under {target}.");
    world.witness(&match world.near(at, Distance::tiles(1)).into_iter().find(caught) {
        Some(target) => under.on(target, Nature::Attack),
        None => deed("kindle_ground", who, "{actor} kindled flames on the ground.").at(at),
    });
    Ok(tiles)
}

fn wall(world: &mut World, who: PersonId, middle: Tile, facing: Heading) -> Tried<Vec<Tile>> {
    world.raise_barrier(middle).then_some(()).ok_or_else(no_room)?;
    // Told before it stands, or it would hide its caster from those beyond it.
    world.lower_barrier(middle);
    world.witness(&deed("wall", who, "{actor} raised a wall of stone.").at(middle));
    let tiles = [middle, middle.step(facing.turned(2)), middle.step(facing.turned(-2))];
    Ok(tiles.into_iter().filter(|&tile| world.raise_barrier(tile)).collect())
}

fn no_room() -> Refusal {
    refusal("no_room", "there is no room for it there")
}
