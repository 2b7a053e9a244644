/* Lists a unit's legal orders as requests, with the odds of each action. */
#include "common/codec/battle/options.h"

#include "common/codec/battle/commands.h"
#include "common/codec/battle/shapes.h"
#include "common/rules/battle/forecast.h"
#include "common/rules/battle/options.h"

static const struct field hit_field = {FIELD(unit_forecast, hit)};

static const struct field damage_fields[] = {
    {FIELD(unit_forecast, critical)},
    {FIELD(unit_forecast, min)},
    {FIELD(unit_forecast, max)},
    {FIELD(unit_forecast, critical_max)},
    FIELDS_END,
};

static const struct field unit_fields[] = {
    {FIELD(unit_forecast, unit)},
    {FIELD(unit_forecast, hit)},
    {FIELD(unit_forecast, hits), SPARSE},
    {FIELD(unit_forecast, other_damage), SPARSE},
    {FIELD(unit_forecast, heal_min), SPARSE},
    {FIELD(unit_forecast, heal_max), SPARSE},
    {FIELD(unit_forecast, mp_change), SPARSE},
    {FIELD(unit_forecast, ends_at), AS_TILE},
    {FIELD(unit_forecast, status), REFERS_TO(STATUS)},
    {FIELD(unit_forecast, status_chance), SPARSE},
    {FIELD(unit_forecast, may_counter), SPARSE},
    {FIELD(unit_forecast, plunges), SPARSE},
    {FIELD(unit_forecast, is_jolted), KEY("jolted"), SPARSE},
    {FIELD(unit_forecast, staggers), SPARSE},
    {FIELD(unit_forecast, loses_mark), SPARSE},
    {FIELD(unit_forecast, mark_victims), AS_CUSTOM(unit_bits_read, unit_bits_write),
     PRESENT_IF(unit_forecast, mark_moves)},
    {FIELD(unit_forecast, working), AS_OBJECT(working_fields),
     PRESENT_IF(unit_forecast, has_working)},
    FIELDS_END,
};

static void write_forecast(struct json_pen *pen, const struct forecast *forecast,
                           enum action_kind action)
{
    struct writer writer = {.pen = pen};
    json_open_object(pen, "forecast");
    const struct unit_forecast *main_target = forecast_main_damage(forecast);
    if (main_target) {
        field_write_member(&writer, &hit_field, main_target);
        fields_write(&writer, damage_fields, main_target);
    }
    json_put_boolean(pen, "one_more", forecast->one_more);
    if (action == ACTION_FLEE)
        json_put_integer(pen, "flee_chance", forecast->flee_chance);
    if (forecast->becomes)
        tile_set_write(&writer, "reacting", &forecast->reacting);
    json_open_array(pen, "units");
    for (int index = 0; index < forecast->unit_count; index++) {
        const struct unit_forecast *unit = &forecast->units[index];
        json_open_object(pen, NULL);
        fields_write(&writer, unit_fields, unit);
        if (unit->max > 0)
            fields_write(&writer, damage_fields, unit);
        json_close_object(pen);
    }
    json_close_array(pen);
    json_close_object(pen);
}

struct listing {
    const struct battle *battle;
    int64_t battle_id;
    struct json *options;
};

static void add_option(void *context, const struct battle_command *order)
{
    const struct listing *listing = context;
    struct json *option = json_add_object(listing->options, NULL);
    json_add_string(option, "method", order_method(order));
    json_add(option, "params", order_encode(order, listing->battle_id));
    if (order->type == COMMAND_ACT && order->action != ACTION_DEFEND &&
        order->action != ACTION_LINK && order->action != ACTION_PASS) {
        struct forecast forecast;
        battle_forecast(listing->battle, order, listing->battle->units[order->unit].at, &forecast);
        struct json_pen pen = json_pen_inside(option);
        write_forecast(&pen, &forecast, order->action);
    }
}

struct json *options_encode(const struct battle *battle, int64_t battle_id, int unit)
{
    struct listing listing = {battle, battle_id, json_new_array()};
    battle_options(battle, unit, (struct command_visitor){add_option, &listing});
    return listing.options;
}
