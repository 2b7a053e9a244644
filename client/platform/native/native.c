/* Fills in the platform's hooks. */
#include "client/platform/native/native.h"

#include <langinfo.h>
#include <limits.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <uv.h>

#include "client/platform/native/audio.h"
#include "client/platform/native/guest.h"
#include "client/platform/native/own_server.h"
#include "client/platform/native/saved_file.h"
#include "client/platform/native/upgrade.h"
#include "client/platform/native/user_files.h"
#include "client/platform/timer.h"
#include "common/base/files.h"
#include "common/base/memory.h"
#include "common/discovery/browse.h"
#include "common/net/proxy.h"
#include "common/net/stream.h"

enum {
    MAX_MESSAGE_BYTES = 16 * 1024 * 1024, /* room for a modded server's content, or a long replay */
    AUDIO_REST_MS = 2 * 60 * 1000,
};

struct native {
    struct platform platform;
    uv_loop_t own_loop;
    uv_timer_t alarm;
    bool is_closed;
    struct tls_context *tls;
    struct audio *audio;
    struct own_server *own_server;
    struct lan_browser *browser;
    struct lan_listing *listing;
    void (*lan_changed)(void *context);
    void *lan_context;
    const struct guest *guest; /* NULL unless the player came by SSH */
    const char *guest_socket;
};

static struct native *native_of(struct platform *platform)
{
    return (struct native *)platform;
}

uv_loop_t *native_loop(struct platform *platform)
{
    return native_of(platform)->alarm.loop;
}

/* Time and chance */

static uint64_t now_ms(struct platform *platform)
{
    return uv_now(native_loop(platform));
}

static void on_alarm(uv_timer_t *alarm)
{
    timers_fire(alarm->data);
}

static void set_alarm(struct platform *platform, int64_t delay_ms)
{
    if (delay_ms < 0)
        uv_timer_stop(&native_of(platform)->alarm);
    else
        uv_timer_start(&native_of(platform)->alarm, on_alarm, (uint64_t)delay_ms, 0);
}

static void fill_randomly(struct platform *platform, void *bytes, size_t size)
{
    (void)platform;
    randombytes_buf(bytes, size);
}

/* Channels, which are lines on a stream */

struct channel {
    struct net_stream *stream;
    const struct channel_handlers *handlers; /* NULL once the owner has hung up */
    void *owner;
    const struct guest *guest;
    struct upgrade *upgrade; /* NULL unless it goes through a web server */
    bool is_upgrading;
    struct problem refusal; /* that server's */
};

static void report_open(struct channel *channel)
{
    struct tls_identity identity;
    bool is_encrypted = net_stream_peer_identity(channel->stream, &identity);
    if (channel->handlers != NULL)
        channel->handlers->opened(channel->owner, is_encrypted ? &identity : NULL);
}

static void on_open(void *context)
{
    struct channel *channel = context;
    if (channel->guest != NULL) {
        struct buffer header = {0};
        proxy_write_header(&channel->guest->address, &header);
        net_stream_write(channel->stream, header.data, header.length);
        buffer_free(&header);
    }
    if (channel->is_upgrading)
        upgrade_ask(channel->upgrade, channel->stream);
    else
        report_open(channel);
}

static void on_line(void *context, const char *line, size_t length)
{
    struct channel *channel = context;
    if (!channel->is_upgrading) {
        if (channel->handlers != NULL)
            channel->handlers->received(channel->owner, line, length);
    } else if (upgrade_take_answer(channel->upgrade, channel->stream, line, &channel->refusal)) {
        channel->is_upgrading = false;
        report_open(channel);
    } else {
        net_stream_close(channel->stream);
    }
}

static void on_closed(void *context, enum net_close_cause cause, const char *detail)
{
    (void)cause;
    struct channel *channel = context;
    if (channel->handlers != NULL)
        channel->handlers->closed(
            channel->owner, channel->refusal.text[0] != '\0' ? channel->refusal.text : detail);
    upgrade_free(channel->upgrade);
    free(channel);
}

static struct channel *dial(struct platform *platform, const struct net_endpoint *endpoint,
                            bool encrypt, const struct channel_handlers *handlers, void *owner,
                            struct problem *problem)
{
    static const struct net_stream_handlers stream_handlers = {
        .on_open = on_open, .on_line = on_line, .on_closed = on_closed};
    struct native *native = native_of(platform);
    if (encrypt && native->tls == NULL && (native->tls = tls_client_context(problem)) == NULL)
        return NULL;
    struct channel *channel = memory_allocate(sizeof *channel);
    *channel = (struct channel){.handlers = handlers, .owner = owner, .guest = native->guest};
    struct net_stream_options options = {.handlers = &stream_handlers,
                                         .owner = channel,
                                         .max_line_bytes = MAX_MESSAGE_BYTES,
                                         .tls = encrypt ? native->tls : NULL};
    uv_loop_t *loop = native_loop(platform);
    channel->stream = native->guest != NULL
                          ? net_stream_dial_path(loop, native->guest_socket, &options)
                          : net_stream_dial(loop, endpoint, &options);
    return channel;
}

static struct channel *dial_web(struct platform *platform, const struct net_endpoint *endpoint,
                                const char *path, const struct channel_handlers *handlers,
                                void *owner, struct problem *problem)
{
    struct channel *channel = dial(platform, endpoint, true, handlers, owner, problem);
    if (channel != NULL) {
        channel->upgrade = upgrade_new(endpoint, path, MAX_MESSAGE_BYTES);
        channel->is_upgrading = true;
    }
    return channel;
}

static void send_line(struct channel *channel, const char *message)
{
    char *line = memory_format("%s\n", message);
    net_stream_write(channel->stream, line, strlen(line));
    free(line);
}

static void hang_up(struct channel *channel)
{
    channel->handlers = NULL;
    net_stream_close(channel->stream);
}

static bool is_this_computer(const char *host)
{
    struct net_address address;
    return strcasecmp(host, "localhost") == 0 ||
           (net_address_parse(host, &address) && net_address_is_loopback(&address));
}

/* Saved documents */

static char *saved_path(struct platform *platform, enum saved_document which,
                        struct problem *problem)
{
    const struct guest *guest = native_of(platform)->guest;
    const char *name = which == SAVED_LOGINS ? SAVED_LOGINS_NAME : SAVED_PREFERENCES_NAME;
    if (guest != NULL)
        return memory_format("%s/%s", guest->folder, name);
    char *path =
        user_folder_path(which == SAVED_LOGINS ? USER_FOLDER_DATA : USER_FOLDER_CONFIG, name);
    if (path == NULL)
        problem_describe(problem, "There is no home folder to keep logins in: set HOME.");
    return path;
}

static struct json *load(struct platform *platform, enum saved_document which,
                         struct problem *problem)
{
    char *path = saved_path(platform, which, problem);
    struct json *root = path != NULL ? saved_file_read(path, problem) : NULL;
    free(path);
    return root;
}

static bool change(struct platform *platform, enum saved_document which,
                   void (*edit)(struct json *root, const void *with), const void *with,
                   struct problem *problem)
{
    char *path = saved_path(platform, which, problem);
    bool is_saved = path != NULL && saved_file_change(path, edit, with, problem);
    free(path);
    return is_saved;
}

/* Sound */

static void set_volume(struct platform *platform, int effects, int music)
{
    audio_set_volume(native_of(platform)->audio, effects, music);
}

static void play(struct platform *platform, const struct json *sound, uint64_t delay_ms)
{
    audio_play(native_of(platform)->audio, sound, delay_ms);
}

static void drop_delayed_sounds(struct platform *platform)
{
    audio_drop_delayed(native_of(platform)->audio);
}

static void set_music(struct platform *platform, const struct json *sound, bool is_tense)
{
    audio_set_music(native_of(platform)->audio, sound, is_tense);
}

/* Finding arenas */

static void on_lan_changed(void *context)
{
    struct native *native = context;
    lan_browser_list(native->browser, native->listing);
    native->lan_changed(native->lan_context);
}

static void watch_lan(struct platform *platform, struct lan_listing *listing,
                      void (*changed)(void *context), void *context)
{
    struct native *native = native_of(platform);
    lan_browser_stop(native->browser);
    native->listing = listing;
    native->lan_changed = changed;
    native->lan_context = context;
    native->browser =
        listing != NULL ? lan_browser_start(native_loop(platform), on_lan_changed, native) : NULL;
}

static void find_own_server(struct platform *platform, uint64_t delay_ms,
                            own_server_found_fn *found, void *context)
{
    struct native *native = native_of(platform);
    if (found == NULL && native->own_server != NULL) {
        own_server_destroy(native->own_server);
        native->own_server = NULL;
    } else if (found != NULL) {
        if (native->own_server == NULL)
            native->own_server = own_server_create(native_loop(platform), found, context);
        own_server_find(native->own_server, delay_ms);
    }
}

/* The whole */

/* With the required hooks alone. */
static struct native *create(uv_loop_t *loop)
{
    struct native *native = memory_allocate(sizeof *native);
    /* Both fail only when the system is out of descriptors, or has no source of randomness. */
    if (sodium_init() < 0 || (loop == NULL && uv_loop_init(&native->own_loop) != 0))
        abort();
    uv_timer_init(loop != NULL ? loop : &native->own_loop, &native->alarm);
    native->alarm.data = native;
    native->platform = (struct platform){
        .now_ms = now_ms,
        .set_alarm = set_alarm,
        .fill_randomly = fill_randomly,
        .dial = dial,
        .send = send_line,
        .hang_up = hang_up,
        .load = load,
        .change = change,
    };
    return native;
}

struct platform *native_open_for_guest(const struct guest *guest, const char *socket)
{
    struct native *native = create(NULL);
    native->platform.is_guest = true;
    native->guest = guest;
    native->guest_socket = socket;
    return &native->platform;
}

struct platform *native_open(uv_loop_t *loop, bool wants_sound)
{
    struct native *native = create(loop);
    native->platform.dial_web = dial_web;
    native->platform.is_this_computer = is_this_computer;
    native->platform.read_file = user_file_read;
    native->platform.write_file = user_file_write;
    native->platform.has_file = user_file_exists;
    native->platform.keep_export = user_files_keep_export;
    native->platform.each_kept_export = user_files_each_export;
    native->platform.watch_lan = watch_lan;
    native->platform.find_own_server = find_own_server;
    native->audio = wants_sound ? audio_create(native->alarm.loop, AUDIO_REST_MS) : NULL;
    if (native->audio != NULL) {
        native->platform.set_volume = set_volume;
        native->platform.play = play;
        native->platform.drop_delayed_sounds = drop_delayed_sounds;
        native->platform.set_music = set_music;
    }
    return &native->platform;
}

void native_wait(struct platform *platform)
{
    uv_run(native_loop(platform), UV_RUN_ONCE);
}

static void on_alarm_closed(uv_handle_t *alarm)
{
    ((struct native *)alarm->data)->is_closed = true;
}

void native_close(struct platform *platform)
{
    struct native *native = native_of(platform);
    uv_loop_t *loop = native_loop(platform);
    audio_destroy(native->audio);
    uv_close((uv_handle_t *)&native->alarm, on_alarm_closed);
    while (!native->is_closed)
        uv_run(loop, loop == &native->own_loop ? UV_RUN_DEFAULT : UV_RUN_NOWAIT);
    if (loop == &native->own_loop)
        uv_loop_close(loop);
    if (native->tls != NULL)
        tls_context_free(native->tls);
    free(native);
}

bool native_locale_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

char *native_program_path(void)
{
    char path[PATH_MAX];
    size_t size = sizeof path;
    return uv_exepath(path, &size) == 0 ? memory_copy_text(path) : NULL;
}
