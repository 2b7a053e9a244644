/* Takes content through the steps of loading, and keeps it for as long as it is used. */
#include "common/content/content.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/codec/battle/definitions.h"
#include "common/content/draft.h"
#include "common/rules/workshop/formulas.h"

struct owned_content {
    struct content content; /* first, so that a pointer to it is one to the whole */
    atomic_int references;
    struct decoded_definitions *definitions;
    struct region region;
    struct json *json;
    char *text;
};

/* The sections that hold battle definitions, and what a battle calls each. */
static const struct {
    const char *section;
    const char *key;
} battle_sections[] = {
    {"elements", "elements"},   {"statuses", "statuses"}, {"terrains", "terrains"},
    {"abilities", "abilities"}, {"items", "items"},       {"techs", "techs"},
    {"enemies", "sheets"},      {"knacks", "knacks"},
};

static struct owned_content *owner_of(const struct content *content)
{
    return (struct owned_content *)content;
}

/* The decoder's sentence begins "key.id", which leads back to the file. */
static void report_definition(struct draft *draft, const char *sentence)
{
    for (size_t i = 0; i < COUNT_OF(battle_sections); i++) {
        size_t length = strlen(battle_sections[i].key);
        if (strncmp(sentence, battle_sections[i].key, length) != 0 || sentence[length] != '.')
            continue;
        const char *start = sentence + length + 1;
        char *id = memory_copy(start, strcspn(start, ".[ "));
        draft_fault(draft, (struct entry){battle_sections[i].section, id}, "%s",
                    start + strlen(id));
        free(id);
        return;
    }
    draft_fault_in(draft, draft->source, "%s", sentence);
}

/* Prices the abilities that state no price, and writes every default out for clients. */
static void complete_definitions(struct draft *draft, struct decoded_definitions *definitions)
{
    struct ability *ability = definitions->abilities;
    JSON_EACH (json, json_get(draft->root, "abilities")) {
        ability->jp_cost = json_get_int(json, "jp_cost", ability_jp_price(ability));
        ability++;
    }
    struct json *encoded = definitions_encode(&definitions->all);
    for (size_t i = 0; i < COUNT_OF(battle_sections); i++) {
        json_set(draft->root, battle_sections[i].section,
                 json_detach(encoded, json_get(encoded, battle_sections[i].key)));
    }
    json_free(encoded);
}

static struct decoded_definitions *read_definitions(struct draft *draft)
{
    struct json *json = json_new_object();
    for (size_t i = 0; i < COUNT_OF(battle_sections); i++) {
        json_add(json, battle_sections[i].key,
                 json_copy(json_get(draft->root, battle_sections[i].section)));
    }
    struct problem problem;
    struct decoded_definitions *definitions = definitions_decode(json, &problem);
    json_free(json);
    if (definitions != NULL)
        complete_definitions(draft, definitions);
    else
        report_definition(draft, problem.text);
    return definitions;
}

/* Only the files of a mod are worth salvaging: their author wants to hear of every fault. */
static bool is_sound(struct draft *draft)
{
    return draft->fault_count == 0 || (draft->built_in != NULL && draft_salvage(draft));
}

static void build(struct draft *draft, struct owned_content *owned)
{
    /* The decoder stops at its first fault, so each is set aside for another try. */
    while (owned->definitions == NULL && draft->fault_count <= CONTENT_MAX_FAULTS &&
           is_sound(draft))
        owned->definitions = read_definitions(draft);
    if (owned->definitions == NULL)
        return;
    owned->content.definitions = &owned->definitions->all;
    if (!draft_build(draft, &owned->region, &owned->content))
        return;
    draft_check_late_game(draft, &owned->content);
    draft_check_maps(draft, &owned->content);
    if (draft->origins != NULL) /* a client draws what it can of a server's */
        draft_check_art(draft);
    draft_check_catalogue(draft, &owned->content.catalogue);
}

/* Takes over the draft's JSON, and gives the content unless there is a fault. */
static const struct content *finish(struct draft *draft, bool is_read)
{
    struct owned_content *owned = memory_allocate(sizeof *owned);
    atomic_init(&owned->references, 1);
    owned->json = draft->root;
    if (is_read)
        build(draft, owned);
    json_free(draft->origins);
    json_free(draft->built_in);
    json_free(draft->faulty);
    json_free(draft->set_aside);
    json_free(draft->stand_ins);
    buffer_free(&draft->unread);
    if (draft->fault_count > 0) {
        content_release(&owned->content);
        return NULL;
    }
    owned->text = json_to_text(owned->json);
    return &owned->content;
}

const struct content *content_load_edited(const struct schemas *schemas, const char *folder,
                                          const struct content_edit *edit, struct buffer *faults)
{
    struct draft draft = {
        .schemas = schemas,
        .root = json_new_object(),
        .origins = json_new_object(),
        .source = folder != NULL ? folder : "built-in content",
        .faults = faults,
        .faulty = json_new_object(),
        .set_aside = json_new_array(),
        .stand_ins = json_new_array(),
    };
    bool is_read = draft_lay_files(&draft, folder, edit);
    if (is_read)
        draft_check_references(&draft);
    draft_check_totals(&draft);
    /* Salvage finds again those of the faults so far that no stand-in mends. */
    json_free(draft.faulty);
    draft.faulty = json_new_object();
    return finish(&draft, is_read);
}

const struct content *content_load(const struct schemas *schemas, const char *folder,
                                   struct buffer *faults)
{
    return content_load_edited(schemas, folder, NULL, faults);
}

const struct content *content_from_json(const struct schemas *schemas, const struct json *result,
                                        struct buffer *faults)
{
    struct draft draft = {
        .schemas = schemas,
        .root = json_copy(result),
        .source = "the server's content",
        .faults = faults,
    };
    draft_check_shape(&draft, draft.source, draft.root, "content", true);
    if (draft.fault_count == 0)
        draft_check_references(&draft);
    return finish(&draft, true);
}

void content_stop_ageing(const struct content *content)
{
    struct owned_content *owned = owner_of(content);
    long_game_stop_ageing(&owned->content.catalogue.long_game);
    struct json *features = json_edit(owned->json, "features");
    json_free(json_detach(features, draft_find(features, feature_words[FEATURE_AGE])));
    json_set(owned->json, "life_stages", json_new_array());
    free(owned->text);
    owned->text = json_to_text(owned->json);
}

const struct content *content_retain(const struct content *content)
{
    atomic_fetch_add(&owner_of(content)->references, 1);
    return content;
}

void content_release(const struct content *content)
{
    struct owned_content *owned = owner_of(content);
    if (owned == NULL || atomic_fetch_sub(&owned->references, 1) > 1)
        return;
    free(owned->text);
    json_free(owned->json);
    region_free(&owned->region);
    definitions_free(owned->definitions);
    free(owned);
}

const struct json *content_json(const struct content *content)
{
    return owner_of(content)->json;
}

const char *content_text(const struct content *content)
{
    return owner_of(content)->text;
}

char *content_describe_unknown(const struct content *content, const char *section, const char *id)
{
    return draft_describe_unknown(content_json(content), section, id);
}

const struct stage *content_find_stage(const struct content *content, const char *id)
{
    return content_stage_of(content, catalogue_find_milestone(&content->catalogue, id));
}

const struct named_map *content_find_map(const struct content *content, const char *id)
{
    for (int i = 0; i < content->map_count; i++)
        if (strcmp(content->maps[i].id, id) == 0)
            return &content->maps[i];
    return NULL;
}

const struct stage *content_stage_of(const struct content *content,
                                     const struct milestone *milestone)
{
    return milestone != NULL ? &content->stages[milestone - content->catalogue.milestones] : NULL;
}

const struct named_map *content_versus_map(const struct content *content, uint32_t number)
{
    uint32_t count = 0;
    for (int i = 0; i < content->map_count; i++)
        count += content->maps[i].is_versus;
    for (int i = 0; i < content->map_count; i++)
        if (content->maps[i].is_versus && number-- % count == 0)
            return &content->maps[i];
    return NULL;
}
