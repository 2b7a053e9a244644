/* The tables of what the protocol says about the arena. */
#include "common/codec/arena/shapes.h"

#include "common/codec/battle/shapes.h"
#include "common/rules/battle/state.h"

const char *const tournament_state_words[] = {"open", "running", "finished", "cancelled", NULL};
static const char *const player_status_words[] = {"idle", "in_room", "fighting", NULL};
static const char *const keeping_words[] = {"always", "within_budget", "no", NULL};

const struct field hello_view_fields[] = {
    {FIELD(hello_view, server)},
    {FIELD(hello_view, arena)},
    {FIELD(hello_view, motd)},
    {FIELD(hello_view, access)},
    {FIELD(hello_view, fingerprint)},
    {FIELD(hello_view, is_exposed), KEY("exposed"), OPTIONAL},
    FIELDS_END,
};

const struct field login_view_fields[] = {
    {FIELD(login_view, name)},
    {FIELD(login_view, token)},
    {FIELD(login_view, role)},
    {FIELD(login_view, has_password)},
    {FIELD(login_view, is_play_only), KEY("play_only"), OPTIONAL},
    {FIELD(login_view, battle), NULLABLE},
    FIELDS_END,
};

const struct field ignored_view_fields[] = {
    {WORD_LIST(ignored_view, ignored)},
    FIELDS_END,
};

const struct field code_view_fields[] = {
    {FIELD(code_view, code)},
    {FIELD(code_view, minutes), OPTIONAL},
    FIELDS_END,
};

const struct field link_view_fields[] = {
    {FIELD(link_view, url)},
    {FIELD(link_view, note)},
    {WORD_LIST(link_view, qr)},
    FIELDS_END,
};

static const struct field join_way_view_fields[] = {
    {FIELD(join_way_view, address)},
    {FIELD(join_way_view, command)},
    {FIELD(join_way_view, scope)},
    FIELDS_END,
};

const struct field status_view_fields[] = {
    {FIELD(status_view, access)},
    {FIELD(status_view, fingerprint)},
    {FIELD(status_view, is_open), KEY("open")},
    {LIST(status_view, join, join_count), AS_OBJECT(join_way_view_fields)},
    FIELDS_END,
};

const struct field chat_view_fields[] = {
    {FIELD(chat_view, channel), AS_WORD(chat_channel_words)},
    {FIELD(chat_view, battle), OPTIONAL},
    {FIELD(chat_view, tournament), OPTIONAL},
    {FIELD(chat_view, from)},
    {FIELD(chat_view, text)},
    {FIELD(chat_view, to), OPTIONAL},
    FIELDS_END,
};

const struct field chat_history_view_fields[] = {
    {LIST(chat_history_view, messages, count), AS_OBJECT(chat_view_fields)},
    FIELDS_END,
};

static const struct field room_golem_view_fields[] = {
    {FIELD(room_golem_view, id)},  {FIELD(room_golem_view, name)},  {FIELD(room_golem_view, form)},
    {FIELD(room_golem_view, job)}, {FIELD(room_golem_view, level)}, FIELDS_END,
};

static const struct field room_player_view_fields[] = {
    {FIELD(room_player_view, name)},
    {FIELD(room_player_view, side), AS_SIDE},
    {FIELD(room_player_view, is_ready), KEY("ready")},
    {FIELD(room_player_view, is_online), KEY("online")},
    {FIELD(room_player_view, ai), NULLABLE},
    {FIELD(room_player_view, is_fighting), KEY("fighting")},
    {FIELD(room_player_view, sits_out), OPTIONAL},
    {FIELD(room_player_view, quota)},
    {LIST(room_player_view, golems, golem_count), AS_OBJECT(room_golem_view_fields)},
    {LIST(room_player_view, relics, relic_count), AS_OBJECT(relic_view_fields), SPARSE},
    {POINTER(room_player_view, offer), AS_OBJECT(offer_view_fields), OPTIONAL},
    FIELDS_END,
};

const struct field room_view_fields[] = {
    {FIELD(room_view, room)},
    {FIELD(room_view, terms), AS_INLINE(terms_fields)},
    {FIELD(room_view, host)},
    {FIELD(room_view, seats), RANGE(1, BATTLE_MAX_SIDE_PLAYERS)},
    {FIELD(room_view, code), NULLABLE},
    {FIELD(room_view, battle), NULLABLE},
    {FIELD(room_view, last_battle), NULLABLE},
    {FIELD(room_view, tournament), NULLABLE},
    {FIELD(room_view, dice_hash)},
    {FIELD(room_view, starts_in_ms), NULL_AT(-1)},
    {LIST(room_view, players, player_count), AS_OBJECT(room_player_view_fields)},
    {WORD_LIST(room_view, invited), SPARSE},
    FIELDS_END,
};

const struct field room_summary_fields[] = {
    {FIELD(room_summary, room)},
    {FIELD(room_summary, terms), AS_INLINE(place_fields)},
    {FIELD(room_summary, host)},
    {WORD_LIST(room_summary, players)},
    {FIELD(room_summary, free_seats)},
    {FIELD(room_summary, terms.pace), KEY("pace"), AS_WORD(battle_pace_words)},
    {FIELD(room_summary, terms.is_private), KEY("private"), OPTIONAL},
    {FIELD(room_summary, battle), NULLABLE},
    FIELDS_END,
};

const struct field match_view_fields[] = {
    {FIELD(match_view, room), NULLABLE},
    {FIELD(match_view, tournament), NULLABLE},
    {FIELD(match_view, expedition), NULLABLE},
    {FIELD(match_view, terms), AS_INLINE(terms_fields)},
    {FIELD(match_view, dice_hash)},
    {WORD_LIST(match_view, nonces)},
    FIELDS_END,
};

static const struct field clock_view_fields[] = {
    {FIELD(clock_view, unit), AS_UNIT},
    {FIELD(clock_view, remaining_ms), RANGE(0, INT32_MAX)},
    FIELDS_END,
};

static const struct field attendance_view_fields[] = {
    {FIELD(attendance_view, name)},
    {FIELD(attendance_view, is_connected), KEY("connected")},
    {FIELD(attendance_view, asks_pause), OPTIONAL},
    {FIELD(attendance_view, awaited_ms), OPTIONAL},
    FIELDS_END,
};

const struct field battle_status_view_fields[] = {
    {FIELD(battle_status_view, battle)},
    {LIST(battle_status_view, players, player_count), AS_OBJECT(attendance_view_fields), OPTIONAL},
    {LIST(battle_status_view, clocks, clock_count), AS_OBJECT(clock_view_fields), OPTIONAL},
    FIELDS_END,
};

const struct field ping_view_fields[] = {
    {FIELD(ping_view, battle)},
    {FIELD(ping_view, from)},
    {FIELD(ping_view, tile), AS_OBJECT(tile_fields)},
    FIELDS_END,
};

static const struct field rating_change_view_fields[] = {
    {FIELD(rating_change_view, before)},
    {FIELD(rating_change_view, after)},
    FIELDS_END,
};

static const struct field payout_view_fields[] = {
    {FIELD(payout_view, name)},
    {FIELD(payout_view, withheld), NULLABLE},
    {FIELD(payout_view, is_stage_locked), KEY("stage_locked"), OPTIONAL},
    {POINTER(payout_view, earned), AS_OBJECT(reward_view_fields), NULLABLE},
    {POINTER(payout_view, rating), AS_OBJECT(rating_change_view_fields), OPTIONAL},
    FIELDS_END,
};

const struct field outcome_view_fields[] = {
    {FIELD(outcome_view, winner), AS_SIDE_OR_NULL},
    {FIELD(outcome_view, ending), AS_WORD(battle_ending_words)},
    {FIELD(outcome_view, rounds)},
    {LIST(outcome_view, rewards, reward_count), AS_OBJECT(payout_view_fields)},
    {FIELD(outcome_view, next_stage), NULLABLE},
    {FIELD(outcome_view, is_campaign_won), KEY("campaign_won")},
    FIELDS_END,
};

const struct field lobby_counts_view_fields[] = {
    {FIELD(lobby_counts_view, players)},
    {FIELD(lobby_counts_view, rooms)},
    {FIELD(lobby_counts_view, queued)},
    {LIST(lobby_counts_view, tournaments, tournament_count), AS_OBJECT(tournament_summary_fields),
     OPTIONAL},
    FIELDS_END,
};

const struct field lobby_player_view_fields[] = {
    {FIELD(lobby_player_view, name)},
    {FIELD(lobby_player_view, status), AS_WORD(player_status_words)},
    {FIELD(lobby_player_view, room), NULLABLE},
    {FIELD(lobby_player_view, battle), NULLABLE},
    FIELDS_END,
};

const struct field standing_view_fields[] = {
    {FIELD(standing_view, name)},
    {FIELD(standing_view, rating)},
    {FIELD(standing_view, deviation)},
    {FIELD(standing_view, wins)},
    {FIELD(standing_view, losses)},
    {FIELD(standing_view, draws)},
    {FIELD(standing_view, rank), OPTIONAL},
    {FIELD(standing_view, is_provisional), KEY("provisional")},
    {FIELD(standing_view, is_online), KEY("online"), OPTIONAL},
    FIELDS_END,
};

const struct field ladder_view_fields[] = {
    {LIST(ladder_view, ladder, count), AS_OBJECT(standing_view_fields)},
    {FIELD(ladder_view, has_more), KEY("more")},
    FIELDS_END,
};

static const struct field replay_player_view_fields[] = {
    {FIELD(replay_player_view, name)},
    {FIELD(replay_player_view, side), AS_SIDE},
    {FIELD(replay_player_view, rating_change), OPTIONAL, PRESENT_IF(replay_player_view, is_rated)},
    FIELDS_END,
};

const struct field replay_summary_fields[] = {
    {FIELD(replay_summary, battle)},
    {FIELD(replay_summary, ended_at)},
    {FIELD(replay_summary, terms), AS_INLINE(place_fields)},
    {FIELD(replay_summary, title), OPTIONAL},
    {FIELD(replay_summary, rounds)},
    {FIELD(replay_summary, winner), AS_SIDE_OR_NULL},
    {FIELD(replay_summary, is_private), KEY("private")},
    {FIELD(replay_summary, is_starred), KEY("starred"), OPTIONAL},
    {FIELD(replay_summary, kept), AS_WORD(keeping_words), OPTIONAL},
    {LIST(replay_summary, players, player_count), AS_OBJECT(replay_player_view_fields)},
    FIELDS_END,
};

const struct field tournament_summary_fields[] = {
    {FIELD(tournament_summary, tournament)},
    {FIELD(tournament_summary, name)},
    {FIELD(tournament_summary, organiser)},
    {FIELD(tournament_summary, format), AS_WORD(bracket_format_words)},
    {FIELD(tournament_summary, state), AS_WORD(tournament_state_words)},
    {FIELD(tournament_summary, size)},
    {FIELD(tournament_summary, team_size), RANGE(1, BATTLE_MAX_SIDE_PLAYERS), DEFAULT(1)},
    {FIELD(tournament_summary, player_count)},
    {FIELD(tournament_summary, champion), NULLABLE},
    FIELDS_END,
};

static const struct field contender_view_fields[] = {
    {FIELD(contender_view, name)},
    {FIELD(contender_view, team), OPTIONAL},
    {FIELD(contender_view, team_name), OPTIONAL},
    {FIELD(contender_view, place), NULLABLE},
    {FIELD(contender_view, wins)},
    {FIELD(contender_view, draws)},
    {FIELD(contender_view, losses)},
    {FIELD(contender_view, points)},
    {FIELD(contender_view, has_withdrawn), KEY("withdrawn")},
    {FIELD(contender_view, prize)},
    FIELDS_END,
};

static const struct field fixture_view_fields[] = {
    {FIELD(fixture_view, round)},
    {FULL_ARRAY(fixture_view, players), NULLABLE},
    {FIELD(fixture_view, is_bye), KEY("bye")},
    {FIELD(fixture_view, outcome), AS_WORD(match_outcome_words)},
    {FIELD(fixture_view, winner), NULLABLE},
    {FIELD(fixture_view, battle), NULLABLE},
    {LIST(fixture_view, finished, finished_count), KEY("battles"), OPTIONAL},
    {FULL_ARRAY(fixture_view, wins), OPTIONAL},
    {FIELD(fixture_view, is_for_third_place), KEY("third_place"), OPTIONAL},
    FIELDS_END,
};

const struct field tournament_view_fields[] = {
    {FIELD(tournament_view, summary), AS_INLINE(tournament_summary_fields)},
    {FIELD(tournament_view, map)},
    {WORD_LIST(tournament_view, maps), OPTIONAL},
    {FIELD(tournament_view, best_of), DEFAULT(1)},
    {FIELD(tournament_view, has_third_place), KEY("third_place"), OPTIONAL},
    {FIELD(tournament_view, pace), AS_WORD(battle_pace_words)},
    {FIELD(tournament_view, no_luck)},
    {FIELD(tournament_view, placement)},
    {FIELD(tournament_view, turn_seconds)},
    {FIELD(tournament_view, break_seconds)},
    {FIELD(tournament_view, prize_pool)},
    {FIELD(tournament_view, rounds), RANGE(0, BRACKET_MAX_MATCHES)},
    {LIST(tournament_view, players, player_count), AS_OBJECT(contender_view_fields)},
    {LIST(tournament_view, matches, match_count), AS_OBJECT(fixture_view_fields)},
    FIELDS_END,
};

static const struct field open_party_view_fields[] = {
    {FIELD(open_party_view, expedition)},  {FIELD(open_party_view, is_hardcore), KEY("hardcore")},
    {FIELD(open_party_view, depth)},       {FIELD(open_party_view, ascension)},
    {WORD_LIST(open_party_view, members)}, FIELDS_END,
};

const struct field parties_view_fields[] = {
    {LIST(parties_view, expeditions, count), AS_OBJECT(open_party_view_fields)},
    {LIST(parties_view, under_way, under_way_count), AS_OBJECT(open_party_view_fields)},
    FIELDS_END,
};

static const struct field depth_record_view_fields[] = {
    {FIELD(depth_record_view, rank)},
    {FIELD(depth_record_view, name)},
    {FIELD(depth_record_view, depth)},
    {FIELD(depth_record_view, is_hardcore), KEY("hardcore")},
    {FIELD(depth_record_view, is_shell), KEY("shell")},
    FIELDS_END,
};

const struct field depth_board_view_fields[] = {
    {LIST(depth_board_view, board, count), AS_OBJECT(depth_record_view_fields)},
    FIELDS_END,
};
