/* A picture, as a hostile server might send it. */
#include <stdlib.h>

#include "common/art/art.h"
#include "common/base/memory.h"
#include "tests/fuzz/playing.h"

static void ignore_fault(void *context, const char *place, const char *cause)
{
    (void)context, (void)place, (void)cause;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct script script = {data, size};
    const struct json *all = json_get(content_json(playing_content()), "pictures");
    struct json *own = json_new_array();
    struct json *picture = json_add(own, NULL, script_forge(&script, script_child(&script, all)));
    int height = 1 + (int)script_choose(&script, 12);
    /* What is left of the input is one more line of shapes. */
    char *line = memory_copy(data + size - script.left, script.left);
    if (json_type(picture) == JSON_OBJECT && json_type(json_get(picture, "shapes")) == JSON_ARRAY)
        json_add_string(json_edit(picture, "shapes"), NULL, line);
    struct art *art = art_open(own, all);
    art_check(art, picture, ignore_fault, NULL);
    const struct image *image = art_draw(art, json_get_string(picture, "id", ""), height);
    require(image->height == height && image->width <= 4 * height, "it is %d wide", image->width);
    art_close(art);
    json_free(own);
    free(line);
    return 0;
}
