/* The lists that join the parts of the client into one program. */
#include "client/routes.h"

#include "client/frontends/curses/battle/painters.h"
#include "client/frontends/curses/expedition/floor_painter.h"
#include "client/frontends/plain/battle/printers.h"
#include "client/play.h"
#include "client/replay_command.h"
#include "client/screens/arena/home.h"
#include "client/screens/arena/lobby.h"
#include "client/screens/arena/party.h"
#include "client/screens/arena/results.h"
#include "client/screens/battle/battle_screen.h"
#include "client/screens/chat/chat.h"
#include "client/screens/codex/codex.h"
#include "client/screens/effects/effects.h"
#include "client/screens/entrance/game_menu.h"
#include "client/screens/expedition/expedition.h"
#include "client/screens/replay/replay_list.h"
#include "client/screens/replay/viewer.h"
#include "client/screens/soundtrack/soundtrack.h"
#include "client/screens/tournament/tournament.h"
#include "client/screens/workshop/workshop.h"
#include "client/shell/commands.h"
#include "client/transfer/commands.h"

static const struct page pages[] = {
    {"Campaign", &workshop_campaign_page, workshop_page_opened, NULL},
    {"Golems", &workshop_golems_page, workshop_page_opened, NULL},
    {"Foundry", &workshop_foundry_page, workshop_page_opened, NULL},
    {"Shop", &workshop_shop_page, workshop_page_opened, NULL},
    {"Estate", &workshop_estate_page, workshop_page_opened, workshop_estate_is_shown},
    {"Dungeon", &expedition_page, expedition_page_opened, NULL},
    {"Arena", &lobby_page, lobby_opened, NULL},
};

static const struct entry arena_entries[] = {
    {"Tournaments",
     "Enter a knockout or a round robin for gold, follow its bracket, or open your own.",
     tournament_list_open},
    {"Replays", "Watch the latest battles again, or save one as a file.", replay_list_open},
};

static const struct entry menu_entries[] = {
    {"Codex", "The rules, statuses, jobs, and the enemies that you have met", codex_open},
    {"Export Golemist", "Save all that you own as one file", workshop_open_export},
    {"Import Golemist", "Replace all that you own with an export", workshop_open_import},
};

static void on_notified(struct app *app, const char *method, const struct json *params)
{
    chat_announce_whisper(app, method, params);
    codex_notified(app, method, params);
    tournament_notified(app, method, params);
}

static void open_results(struct app *app, int64_t battle, const struct json *result)
{
    if (!expedition_open_results(app, result))
        results_open(app, battle, result);
}

const struct routes client_routes = {
    .pages = pages,
    .page_count = COUNT_OF(pages),
    .arena_entries = arena_entries,
    .arena_entry_count = COUNT_OF(arena_entries),
    .menu_entries = menu_entries,
    .menu_entry_count = COUNT_OF(menu_entries),
    .workshop_page = &workshop_golems_page,
    .arrived = workshop_arrived,
    .golemist_changed = workshop_golemist_changed,
    .open_home = home_open,
    .extend_page = home_extend_page,
    .leave_page = game_menu_open,
    .open_battle = battle_screen_open,
    .open_results = open_results,
    .expedition_changed = expedition_changed,
    .play_stage = party_play_stage,
    .spectate = battle_screen_spectate,
    .open_tournament = tournament_open,
    .sound = effects_play,
    .rendered = soundtrack_follow,
    .open_codex = codex_open,
    .notified = on_notified,
    .replay = viewer_fetch,
};

const struct painter *const client_painters[] = {
    &battle_painter,
    &floor_painter,
    &viewer_painter,
    NULL,
};

const struct printer *const client_printers[] = {
    &battle_printer,
    &viewer_printer,
    NULL,
};

const struct cli_subcommand client_subcommands[] = {
    {"solo", &play_solo_command, play_solo},
    {"host", &play_host_command, play_host},
    {"join", &play_join_command, play_join},
    {"replay", &replay_command, replay_command_run},
    {"export", &transfer_export_command, transfer_export_main},
    {"import", &transfer_import_command, transfer_import_main},
    SHELL_COMMANDS(SHELL_SUBCOMMAND)};

const size_t client_subcommand_count = COUNT_OF(client_subcommands);
