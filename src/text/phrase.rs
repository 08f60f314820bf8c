//! The texts that take values. A function's name is its key in `assets/languages`, and its
//! parameters are that text's placeholders. A `count` picks the plural form.

use super::Message;

macro_rules! phrases {
    ($($key:ident($($name:ident),+);)*) => {
        $(pub fn $key($($name: impl Into<Message>),+) -> Message {
            Message::Phrase(stringify!($key).into(), vec![$((stringify!($name), $name.into())),+])
        })*

        #[cfg(test)]
        pub(super) const ALL: &[(&str, &[&str])] =
            &[$((stringify!($key), &[$(stringify!($name)),+])),*];
    };
}

phrases! {
    // The first screen
    out_of(goal);
    food_count(count);

    // Ready, paused and ended
    hit_piece(piece);
    highest_was(score);
    ended_on(score);
    score_is(score);
    level_is(level);
    short_of_best(count);
    short_of_goal(count, goal);
    sooner_than_best(gap);
    later_than_best(gap);

    // Sharing
    points(count);
    share_line(game, result);
    share_daily(game);
    share_attempt(attempt);
    share_streak(count);
    answer_won(other, ours, theirs);
    answer_lost(other, theirs, ours);
    answer_won_on_time(other, ours, theirs);
    answer_lost_on_time(other, theirs, ours);
    answer_tied(other, ours, theirs);
    share_watched_line(game, result);

    // Replays, races and the autopilot
    race_of(game);
    race_target(theirs);
    race_figures(ours, other, theirs);
    race_against(other);
    race_won(other);
    race_lost(other);
    race_won_on_time(other);
    race_lost_on_time(other);
    race_tied(other);
    race_past(other);
    friend_scored(name, score);
    friend_finished(name, time);
    ahead(gap);
    behind(gap);
    seconds(seconds);
    split_at(count, time);
    with_gap(split, gap);
    sum_of_best(time);

    // Keys
    key_of(snake, way);
    key_taken(key, owner);
    key_reserved(key);
    key_displaces(key, command, keys);

    // The arena
    place_among(place, snakes);
    with_length(place, length);
    cut_off_count(count);
    crash_count(count);
    cut_off_by(snake);
    head_on_with(snake);
    you_cut_off(snake);
    with_character(snake, character);
    length_over_time(longest);

    // The daily
    daily_of(number);
    daily_with_rocks(place);
    daily_with_portals(place);
    daily_without_walls(place);
    daily_with_foods(place);
    daily_with_bonus(place);
    daily_with_levels(place);
    daily_at_speed(place);
    daily_at_ease(place);
    foods_at_once(count);
    next_daily(wait, name);
    hours(hours);
    minutes(minutes);
    best_is(best);
    first_is(first);
    attempts(count);
    streak(count);

    // The modes and the mixer
    milliseconds(delay);
    labelled(label, value);

    // Twists: their names and rules, their pieces, and their cues
    rule_of(name, line);
    not_with(other);

    // Versus
    wins_of(snake, count);
    takes_round(snake);
    takes_match(snake);
    ran_into(snake);
    head_on(snake);
    won_and_lost(won, lost);

    // Step play, stages and puzzles
    step_count(count);
    stage_of(number, name);
    puzzle_of(number, name);
    eat_all(count);
    eat_so_many(count);
    aim_and_tip(aim, tip);
    rounds_lost(count);
    next_star(limit);
    stars_of(count, most);

    // Play without sight
    press_for(action);
    thing_at(thing, place);
    cells_away(count, way);
    heading(way);
    side_is(side, thing);
    clear_then(side, count, thing);
    shut_in(guard);
    open_from(sides);

    // The editor
    tool_in_hand(tool);
    copy_number(number);
    share_map_line(map);

    // What can be wrong with a map
    at_row_and_column(row, column, what);
    map_too_small(count);
    map_too_large(count);
    map_short_row(count);
    map_long_row(count);
    map_unknown_mark(mark);
    map_no_room_for_body(length);
    map_cannot_be_won(most, count);
    not_on_a_map(name);
    too_much_food(name, count);

    // Medals, feats, things to wear and goals
    try_mode(mode);
    reach_score(score);
    finish_in(time);
    beat_skill(skill);
    best_time_is(time);
    has_beaten(skill);
    you_earned(prizes);
    next_prize(name, price);
    star_count(count);
    medal_count(count);
    feat_count(count);
    dailies_running(count);

    // Records
    games_played(count);
    imported(news);
    new_records(count);
    new_replays(count);
    new_games(count);
    new_maps(count);
    new_friends(count);
    left_out_friends(count);
    left_out_deleted(count);
    left_out_outdated(count);
    left_out_damaged(count);

    // Links and setups
    must_be(name, allowed);
    allowed_range(least, most);
    allowed_one_of(words);
    top_level_too_low(name, level, least);
    too_long(name, most);
    goal_too_far(name, most);
    board_too_small(name, option, side, size);
    no_start(size, length);
    too_many_snakes(rivals, humans);
    clash(name, other);
    no_room(name, size, length);

    // Replay codes
    code_too_long(characters, steps);

    // Storage and files
    nothing_changed(cause);
    file_too_large(megabytes);
    file_too_many_records(most);
    file_bad_setup(number);
    file_bad_map(number);
    file_bad_game(number);
    file_bad_replay(number);
}
