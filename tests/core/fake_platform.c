#include "tests/core/fake_platform.h"

#include <string.h>

#include "tests/core/fake_network.h"

static struct fake_platform *fake_of(struct platform *platform)
{
    return (struct fake_platform *)platform;
}

static uint64_t now_ms(struct platform *platform)
{
    return fake_of(platform)->now_ms;
}

/* The test calls timers_fire all the time. */
static void set_alarm(struct platform *platform, int64_t delay_ms)
{
    (void)platform, (void)delay_ms;
}

static void fill_randomly(struct platform *platform, void *bytes, size_t size)
{
    memset(bytes, ++fake_of(platform)->last_random, size);
}

static struct json *load(struct platform *platform, enum saved_document which,
                         struct problem *problem)
{
    (void)problem;
    return json_copy(fake_of(platform)->saved[which]);
}

static bool change(struct platform *platform, enum saved_document which,
                   void (*edit)(struct json *root, const void *with), const void *with,
                   struct problem *problem)
{
    (void)problem;
    edit(fake_of(platform)->saved[which], with);
    return true;
}

void fake_platform_open(struct fake_platform *fake)
{
    *fake = (struct fake_platform){
        .platform = {.now_ms = now_ms,
                     .set_alarm = set_alarm,
                     .fill_randomly = fill_randomly,
                     .dial = fake_dial,
                     .send = fake_send,
                     .hang_up = fake_hang_up,
                     .load = load,
                     .change = change},
        .saved = {json_new_object(), json_new_object()},
    };
    json_add_integer(json_section(fake->saved[SAVED_PREFERENCES], "settings"), "effect_speed", 0);
}

void fake_platform_close(struct fake_platform *fake)
{
    json_free(fake->saved[SAVED_PREFERENCES]);
    json_free(fake->saved[SAVED_LOGINS]);
}
