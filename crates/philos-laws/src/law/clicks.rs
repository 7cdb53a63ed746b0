//! Law 9, as far as it is about clicks.

use std::collections::{HashMap, HashSet};

use philos_core::{Event, Player, Rng, Table, Turn};
use philos_scene::{Click, Clicked, Context, Scene, Screen, Target, ViewModel};

use super::screen::Reader;
use crate::verdict::{Verdict, ensure};

/// This many of a state's partly entered moves are tried. Where there are more, it is not known
/// whether every move can be reached.
const MAX_INPUTS: usize = 160;

pub(crate) fn check<G: Screen>(
    reader: &Reader,
    table: &Table<G>,
    context: &Context,
    rng: &mut Rng,
) -> Verdict {
    let anyone = Player(rng.below(table.game().players().into()) as u8);
    declarations(reader, table, anyone, context)?;
    match table.turn() {
        Turn::Player(mover) => moves(reader, table, mover, context, rng),
        _ => Ok(()),
    }
}

/// The menu makes exactly the declarations that are open, and a seat that is not to move can do no more.
fn declarations<G: Screen>(
    reader: &Reader,
    table: &Table<G>,
    seat: Player,
    context: &Context,
) -> Verdict {
    let (mut model, mut made) = (ViewModel::new(table, seat), Vec::new());
    if model.click(context, "menu").is_ok() {
        let scene = model.scene(context);
        reader.examine(&scene)?;
        for target in &scene.targets {
            if let Ok(Clicked::Event(event)) = model.clone().click(context, target.id) {
                reader.say_sentence(&target.label)?;
                made.push(event);
            }
        }
    }
    let open: Vec<_> = table.game().declarations(Some(seat)).map(Event::Declaration).collect();
    ensure!(made == open, "the menu of player {seat} makes {made:?}, and not {open:?}");
    Ok(())
}

/// Follows every click from every input, breadth first.
fn moves<G: Screen>(
    reader: &Reader,
    table: &Table<G>,
    mover: Player,
    context: &Context,
    rng: &mut Rng,
) -> Verdict {
    let (game, view, listed) = (table.game(), table.view(mover), table.game().moves());
    let mut models = vec![ViewModel::new(table, mover)];
    let mut numbers = HashMap::from([(G::Input::default(), 0)]);
    // For each input, those that lead to it; and the inputs that are known to lead to a move.
    let (mut sources, mut live) = (vec![Vec::new()], Vec::new());
    let (mut reached, mut is_whole, mut index) = (HashSet::new(), true, 0);
    while let Some(model) = models.get(index).cloned() {
        let (scene, input) = (model.scene(context), model.input());
        if index < 4 || rng.below(16) == 0 {
            reader.examine(&scene)?;
            misses(reader, &model, &scene, context, rng)?;
        }
        let is_own = |target: &&Target| {
            !["back", "menu"].contains(&target.id.as_str()) && !target.id.as_str().starts_with('!')
        };
        for click in
            scene.targets.iter().filter(is_own).flat_map(|target| clicks::<G>(target, &listed))
        {
            let (mut next, id) = (input.clone(), click.id);
            let refused = |why| format!("the target `{id}` is refused after {input:?}: {why}");
            if let Some(mv) = game.on_click(&view, &mut next, click).map_err(refused)? {
                game.check(Event::Move(mv)).map_err(|why| format!("clicks make `{mv}`: {why}"))?;
                reached.insert(mv);
                live.push(index);
            } else if let Some(&known) = numbers.get(&next) {
                sources[known].push(index);
            } else if models.len() < MAX_INPUTS {
                let mut further = model.clone();
                further.click(context, click).map_err(refused)?;
                let mut undone = further.clone();
                ensure!(
                    undone.click(context, "back").is_ok() && undone.input() == input,
                    "the click on `{id}` after {input:?} cannot be taken back"
                );
                numbers.insert(next, models.len());
                models.push(further);
                sources.push(vec![index]);
            } else {
                is_whole = false;
                live.push(index);
            }
        }
        index += 1;
    }

    let mut leads_on = vec![false; models.len()];
    while let Some(index) = live.pop() {
        if !std::mem::replace(&mut leads_on[index], true) {
            live.extend(&sources[index]);
        }
    }
    if let Some(stuck) = leads_on.iter().position(|&leads_on| !leads_on) {
        return Err(format!("{:?} is a dead end", models[stuck].input()));
    }
    match listed.iter().find(|mv| is_whole && !reached.contains(mv)) {
        Some(mv) => Err(format!("no clicks make `{mv}`")),
        None => Ok(()),
    }
}

/// The clicks on `target`: with its default, its limits, and each amount that a listed move names.
fn clicks<G: Screen>(target: &Target, listed: &[G::Move]) -> Vec<Click> {
    let Some(amounts) = target.amount else { return vec![target.id.into()] };
    let named = listed.iter().filter_map(|mv| mv.to_string().rsplit(' ').next()?.parse().ok());
    let all = [amounts.default, amounts.least, amounts.most].into_iter().chain(named);
    all.filter(|&amount| amounts.contains(amount))
        .map(|amount| Click::with_amount(target.id, amount))
        .collect()
}

/// A click on a place that is no target is refused with a sentence.
fn misses<G: Screen>(
    reader: &Reader,
    model: &ViewModel<G>,
    scene: &Scene,
    context: &Context,
    rng: &mut Rng,
) -> Verdict {
    let places = scene.places.iter().map(|place| place.id);
    let mut ids: Vec<_> = places.chain(scene.items.iter().filter_map(|item| item.id)).collect();
    ids.extend(["", "nowhere", "hand0.999", "-1"].map(philos_scene::Id::from));
    ids.retain(|&id| scene.target(id).is_none());
    rng.shuffle(&mut ids);
    ids.into_iter().take(8).try_for_each(|id| match model.clone().click(context, id) {
        Ok(clicked) => Err(format!("`{id}` is no target, but a click on it gives {clicked:?}")),
        Err(why) => reader.say_sentence(&why),
    })
}
