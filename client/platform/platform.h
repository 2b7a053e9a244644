/*
 * All that the client needs from the machine that it runs on. The core, the link and the screens
 * reach the outside only through this, so they build wherever there is a C compiler.
 *
 * A platform fills in the hooks, and usually embeds this struct at the start of its own. It never
 * calls back from inside a hook. Those under "Optional" may be NULL, each group as a whole, and the
 * screens then offer less.
 */
#pragma once

#include "common/endpoint/endpoint.h"
#include "common/json/json.h"

struct channel; /* a connection that carries whole messages; each platform has its own kind */

struct channel_handlers {
    /* Messages may now be sent. `identity` is NULL unless the platform did TLS itself. */
    void (*opened)(void *owner, const struct tls_identity *identity);
    void (*received)(void *owner, const char *message, size_t length);
    /* The last call. The channel is gone. */
    void (*closed)(void *owner, const char *cause);
};

/* The small JSON documents that outlast the program. */
enum saved_document {
    SAVED_PREFERENCES,
    SAVED_LOGINS
};

/* Where the player's own server listens. */
struct own_server_endpoint {
    const char *address;
    const char *secret; /* for admin.unlock */
};

/* It is given the endpoint, or else NULL and a sentence. Both are borrowed during the call. */
typedef void own_server_found_fn(void *context, const struct own_server_endpoint *endpoint,
                                 const char *trouble);

/* The spare copies of a Golemist that a platform keeps. */
enum kept_kind {
    KEPT_LATEST,
    KEPT_REPLACED, /* as it was before an import, or before the arena lost progress */
};

struct platform {
    /* Milliseconds on a clock that only rises. */
    uint64_t (*now_ms)(struct platform *platform);
    /* Asks for one call of timers_fire after a delay, in place of any earlier request. A negative
     * delay only withdraws that. */
    void (*set_alarm)(struct platform *platform, int64_t delay_ms);
    /* Bytes that nobody can guess. */
    void (*fill_randomly)(struct platform *platform, void *bytes, size_t size);

    /* NULL, and a problem, if it cannot even be tried. */
    struct channel *(*dial)(struct platform *platform, const struct net_endpoint *endpoint,
                            bool encrypt, const struct channel_handlers *handlers, void *owner,
                            struct problem *problem);
    void (*send)(struct channel *channel, const char *message);
    /* No handler is called after this. */
    void (*hang_up)(struct channel *channel);

    /* The document, which the caller frees: empty if there is none, and NULL if it is unreadable.
     */
    struct json *(*load)(struct platform *platform, enum saved_document which,
                         struct problem *problem);
    /* Loads it, lets `edit` change it, and saves it, so that no other client's change is lost. */
    bool (*change)(struct platform *platform, enum saved_document which,
                   void (*edit)(struct json *root, const void *with), const void *with,
                   struct problem *problem);

    /* A web page belongs to the arena that served it, so it cannot go to another, or quit. Its
     * files are uploads and downloads, and what it saves may be cleared at any time. */
    bool is_web_page;
    /* A guest by SSH cannot go to another arena either, but can quit. */
    bool is_guest;

    /* Optional: whether a host name means this very computer, where plain text is safe. */
    bool (*is_this_computer)(const char *host);

    /* Optional: as `dial`, encrypted, to an arena that stands behind a web server. `path` is that
     * of its page, without a slash at the end. */
    struct channel *(*dial_web)(struct platform *platform, const struct net_endpoint *endpoint,
                                const char *path, const struct channel_handlers *handlers,
                                void *owner, struct problem *problem);

    /* Optional: files, by names as the player types them. */
    struct json *(*read_file)(const char *name, size_t max_bytes, struct problem *problem);
    bool (*write_file)(const char *name, const char *text, struct problem *problem);
    bool (*has_file)(const char *name);

    /* Optional: spare copies of exports. None that holds more progress is ever written over. The
     * visitor takes each document over. */
    bool (*keep_export)(const char *arena, const char *name, enum kept_kind kind,
                        const struct json *document, struct problem *problem);
    void (*each_kept_export)(const char *arena,
                             void (*visitor)(void *context, enum kept_kind kind,
                                             struct json *document),
                             void *context);

    /* Optional: sound. A `sound` is a description from the content, which is not kept; NULL is
     * silence. Volumes are in percent, and begin at 0. */
    void (*set_volume)(struct platform *platform, int effects, int music);
    void (*play)(struct platform *platform, const struct json *sound, uint64_t delay_ms);
    void (*drop_delayed_sounds)(struct platform *platform);
    void (*set_music)(struct platform *platform, const struct json *sound, bool is_tense);

    /* Optional: arenas on the LAN. Keeps `listing` up to date, until it is called with NULL. */
    void (*watch_lan)(struct platform *platform, struct lan_listing *listing,
                      void (*changed)(void *context), void *context);

    /* Optional: the player's own server. After a delay, this starts it unless it is running, and
     * says where it is. One that is just starting or leaving may give a failure or a dead address,
     * so try again. A call with NULL ends the search. */
    void (*find_own_server)(struct platform *platform, uint64_t delay_ms,
                            own_server_found_fn *found, void *context);

    struct timer *timers; /* for timer.c: those that run, the soonest first */
};
