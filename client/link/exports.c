/* Checks, writes and lists exports. */
#include "client/link/exports.h"

#include <stdlib.h>
#include <string.h>

#include "common/codec/golemist/stored.h"

/* A request is one line of at most 64 KiB, of which its envelope needs a little. */
enum {
    EXPORT_SENT_MAX_BYTES = 63 * 1024
};

struct json *export_read(const struct platform *platform, const char *name, struct problem *problem)
{
    struct json *document = platform->read_file(name, GOLEMIST_EXPORT_MAX_BYTES, problem);
    if (document == NULL)
        return NULL;
    char *line = json_to_text(document);
    size_t length = strlen(line);
    free(line);
    if (!golemist_is_export(document))
        problem_describe(problem, "%s is not an exported Golemist.", name);
    else if (length > EXPORT_SENT_MAX_BYTES)
        problem_describe(problem, "%s holds more than the %d bytes that an arena takes.", name,
                         EXPORT_SENT_MAX_BYTES);
    else
        return document;
    json_free(document);
    return NULL;
}

bool export_write(const struct link *link, const char *name, const struct json *document,
                  struct problem *problem)
{
    struct buffer text = {0};
    json_print_pretty(document, &text);
    bool is_written = link_platform(link)->write_file(name, buffer_text(&text), problem);
    buffer_free(&text);
    return is_written;
}

bool export_keep(const struct link *link, enum kept_kind kind, const struct json *document,
                 struct problem *problem)
{
    const struct platform *platform = link_platform(link);
    if (platform->keep_export != NULL)
        return platform->keep_export(link_arena(link), link_account_name(link), kind, document,
                                     problem);
    /* With nowhere to keep it, the player is handed what would otherwise be lost. */
    return kind != KEPT_REPLACED || platform->write_file == NULL ||
           export_write(link, "replaced.golemist.json", document, problem);
}

/* Takes the export's document. The last of a full list makes way. */
static void insert_by_battles(struct kept_list *list, struct kept_export kept)
{
    if (list->count == KEPT_LISTED_MAX) {
        struct kept_export *last = &list->items[KEPT_LISTED_MAX - 1];
        if (last->battles >= kept.battles) {
            json_free(kept.document);
            return;
        }
        json_free(last->document);
        list->count--;
    }
    size_t index = list->count++;
    for (; index > 0 && list->items[index - 1].battles < kept.battles; index--)
        list->items[index] = list->items[index - 1];
    list->items[index] = kept;
}

struct search {
    struct kept_list list;
    const struct known_arena *arena;
    bool (*wanted)(const struct kept_export *kept, const void *context);
    const void *context;
};

static void consider(void *context, enum kept_kind kind, struct json *document)
{
    static const struct field summary_fields[] = {{FIELD(kept_export, name)},
                                                  {FIELD(kept_export, battles)},
                                                  {FIELD(kept_export, gold)},
                                                  FIELDS_END};
    struct search *search = context;
    struct kept_export kept = {search->arena, .kind = kind, .level = 1, .document = document};
    JSON_EACH (golem, json_get(document, "golems")) {
        int level = json_get_int(golem, "level", 1);
        kept.level = level > kept.level ? level : kept.level;
    }
    if (golemist_is_export(document) &&
        fields_decode(summary_fields, document, &kept, NULL, NULL) &&
        search->wanted(&kept, search->context))
        insert_by_battles(&search->list, kept);
    else
        json_free(document);
}

struct kept_list kept_list(const struct link *link,
                           bool (*wanted)(const struct kept_export *kept, const void *context),
                           const void *context)
{
    const struct platform *platform = link_platform(link);
    struct search search = {
        .list.logins = logins_load(link, NULL), .wanted = wanted, .context = context};
    for (int i = 0; platform->each_kept_export != NULL && i < search.list.logins.count; i++) {
        search.arena = &search.list.logins.arenas[i];
        platform->each_kept_export(search.arena->id, consider, &search);
    }
    return search.list;
}

void kept_list_free(struct kept_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        json_free(list->items[i].document);
    logins_free(&list->logins);
    *list = (struct kept_list){0};
}
