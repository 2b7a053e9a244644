/*
 * Sets faulty entries aside, so that the checks of meaning can still run on the rest and one run
 * reports every fault. Content that needed this is never played.
 */
#include "common/content/draft.h"

/* A replacement gives way to the built-in entry, which others may depend on; any other entry to a
 * stand-in, or else it goes. False for a setting, which nothing can do without. */
static bool set_aside(struct draft *draft, struct entry entry)
{
    struct json *section = json_edit(draft->root, entry.section);
    struct json *built_in = json_edit(draft->built_in, entry.section);
    bool is_list = json_type(section) == JSON_ARRAY;
    const struct json *faulty =
        is_list ? draft_find(section, entry.id) : json_get(section, entry.id);
    const struct json *earlier =
        is_list ? draft_find(built_in, entry.id) : json_get(built_in, entry.id);
    if (faulty == NULL || (!is_list && json_equal(faulty, earlier)))
        return false;

    draft_set_aside(draft, entry.section, faulty);
    struct json *stand_in = earlier == NULL ? draft_stand_in_entry(draft, entry) : NULL;
    earlier = earlier != NULL ? earlier : stand_in;
    if (earlier == NULL || json_equal(faulty, earlier))
        json_free(json_detach(section, faulty));
    else if (is_list)
        json_replace(section, faulty, json_copy(earlier));
    else
        json_set(section, entry.id, json_copy(earlier));
    json_free(stand_in);
    return true;
}

static bool set_all_aside(struct draft *draft)
{
    bool has_changed = false;
    JSON_EACH (section, draft->faulty)
        JSON_EACH (id, section)
            has_changed |= set_aside(draft, (struct entry){json_key(section), json_key(id)});
    json_free(draft->faulty);
    draft->faulty = json_new_object();
    return has_changed;
}

bool draft_salvage(struct draft *draft)
{
    /* What fails only for lack of an entry that was set aside is no news. */
    struct draft quiet = *draft;
    quiet.faults = NULL;
    bool has_changed = true;
    set_all_aside(&quiet);
    for (quiet.fault_count = 1; quiet.fault_count > 0 && has_changed;) {
        quiet.fault_count = 0;
        draft_use_stand_ins(&quiet);
        draft_check_shape(&quiet, quiet.source, quiet.root, "content_file", false);
        draft_check_shape(&quiet, quiet.source, quiet.root, "content", false);
        draft_check_references(&quiet);
        has_changed = set_all_aside(&quiet);
    }
    draft->faulty = quiet.faulty;
    return quiet.fault_count == 0;
}
