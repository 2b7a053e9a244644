#include "client/platform/web/web.h"

#include <stdlib.h>
#include <string.h>

#include "client/platform/timer.h"
#include "common/base/memory.h"

FROM_PAGE("now") double page_now_ms(void);
FROM_PAGE("setAlarm") void page_set_alarm(double delay_ms);
FROM_PAGE("fillRandomly") void page_fill_randomly(void *bytes, size_t size);
FROM_PAGE("dial") void page_dial(struct channel *channel);
FROM_PAGE("send") void page_send(struct channel *channel, const char *message);
FROM_PAGE("hangUp") void page_hang_up(struct channel *channel);
FROM_PAGE("load") char *page_load(const char *name); /* NULL if there is none */
FROM_PAGE("save") bool page_save(const char *name, const char *text);
FROM_PAGE("upload") char *page_upload(size_t max_bytes); /* as text; NULL if it is longer */
FROM_PAGE("download") void page_download(const char *name, const char *text);
FROM_PAGE("setVolume") void page_set_volume(int effects, int music);
FROM_PAGE("play") void page_play(const char *sound, double delay_ms);
FROM_PAGE("dropDelayedSounds") void page_drop_delayed_sounds(void);
FROM_PAGE("setMusic") void page_set_music(const char *sound, bool loops, bool is_tense);

enum {
    SAVED_VERSION = 1
};

static const char *const saved_names[] = {
    [SAVED_PREFERENCES] = "preferences", [SAVED_LOGINS] = "logins"};

struct web {
    struct platform platform;
    struct samples samples;
};

struct channel {
    const struct channel_handlers *handlers;
    void *owner;
};

void *bridge_allocate(size_t size)
{
    return memory_allocate(size);
}

static uint64_t now_ms(struct platform *platform)
{
    (void)platform;
    return (uint64_t)page_now_ms();
}

static void set_alarm(struct platform *platform, int64_t delay_ms)
{
    (void)platform;
    page_set_alarm((double)delay_ms);
}

void web_alarm(struct platform *platform)
{
    timers_fire(platform);
}

static void fill_randomly(struct platform *platform, void *bytes, size_t size)
{
    (void)platform;
    page_fill_randomly(bytes, size);
}

/* The page knows its own arena's address, and whether that is HTTPS. */
static struct channel *dial(struct platform *platform, const struct net_endpoint *endpoint,
                            bool encrypt, const struct channel_handlers *handlers, void *owner,
                            struct problem *problem)
{
    (void)platform, (void)endpoint, (void)encrypt, (void)problem;
    struct channel *channel = memory_copy(&(struct channel){handlers, owner}, sizeof *channel);
    page_dial(channel);
    return channel;
}

static void hang_up(struct channel *channel)
{
    page_hang_up(channel);
    free(channel);
}

void web_opened(struct channel *channel)
{
    channel->handlers->opened(channel->owner, NULL);
}

void web_received(struct channel *channel, char *message, size_t length)
{
    channel->handlers->received(channel->owner, message, length);
    free(message);
}

void web_closed(struct channel *channel)
{
    channel->handlers->closed(channel->owner, "the arena does not answer");
    free(channel);
}

static struct json *load(struct platform *platform, enum saved_document which,
                         struct problem *problem)
{
    (void)platform;
    char *text = page_load(saved_names[which]);
    struct json *root = text ? json_parse(text, strlen(text), problem) : json_new_object();
    if (!text)
        json_add_integer(root, "version", SAVED_VERSION);
    free(text);
    return root;
}

static bool change(struct platform *platform, enum saved_document which,
                   void (*edit)(struct json *root, const void *with), const void *with,
                   struct problem *problem)
{
    struct json *root = load(platform, which, problem);
    if (!root)
        return false;
    edit(root, with);
    char *text = json_to_text(root);
    bool is_saved = page_save(saved_names[which], text);
    free(text);
    json_free(root);
    return is_saved || problem_set(problem, "This browser lets the page store nothing, so it would "
                                            "lose your Golemist. Allow site data, and try again.");
}

static struct json *read_file(const char *name, size_t max_bytes, struct problem *problem)
{
    char *text = page_upload(max_bytes);
    struct json *document = text ? json_parse(text, strlen(text), problem) : NULL;
    if (!text)
        problem_describe(problem, "%s: it is longer than %zu bytes", name, max_bytes);
    else if (!document)
        problem_describe(problem, "%s: %s", name, problem->text);
    free(text);
    return document;
}

static bool write_file(const char *name, const char *text, struct problem *problem)
{
    (void)problem;
    page_download(name, text);
    return true;
}

/* A browser gives a download another name, and never writes over a file. */
static bool has_file(const char *name)
{
    (void)name;
    return false;
}

static void set_volume(struct platform *platform, int effects, int music)
{
    (void)platform;
    page_set_volume(effects, music);
}

static void play(struct platform *platform, const struct json *sound, uint64_t delay_ms)
{
    (void)platform;
    char *text = sound ? json_to_text(sound) : NULL;
    if (text)
        page_play(text, (double)delay_ms);
    free(text);
}

static void drop_delayed_sounds(struct platform *platform)
{
    (void)platform;
    page_drop_delayed_sounds();
}

static void set_music(struct platform *platform, const struct json *sound, bool is_tense)
{
    (void)platform;
    char *text = sound ? json_to_text(sound) : NULL;
    page_set_music(text ? text : "", json_get_boolean(sound, "loops", false), is_tense);
    free(text);
}

const struct samples *web_synthesise(struct platform *platform, char *sound, enum synth_layer layer)
{
    struct web *web = (struct web *)platform;
    struct json *description = json_parse(sound, strlen(sound), NULL);
    free(web->samples.values);
    web->samples = synth_render(description, layer);
    json_free(description);
    free(sound);
    return &web->samples;
}

struct platform *web_create(void)
{
    struct web *web = memory_allocate(sizeof *web);
    web->platform = (struct platform){
        .now_ms = now_ms,
        .set_alarm = set_alarm,
        .fill_randomly = fill_randomly,
        .dial = dial,
        .send = page_send,
        .hang_up = hang_up,
        .load = load,
        .change = change,
        .is_web_page = true,
        .read_file = read_file,
        .write_file = write_file,
        .has_file = has_file,
        .set_volume = set_volume,
        .play = play,
        .drop_delayed_sounds = drop_delayed_sounds,
        .set_music = set_music,
    };
    return &web->platform;
}
