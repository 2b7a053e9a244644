/* The bytes of a mod's file, laid over the built-in content. */
#include <stdlib.h>

#include "common/base/files.h"
#include "common/base/memory.h"
#include "tests/fuzz/playing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *folder;
    folder = folder ? folder : sandbox_enter();
    char *path = memory_format("%s/mod.json", folder);
    require(file_replace(path, data, size, 0600, NULL), "cannot write %s", path);
    free(path);

    struct buffer faults = {0};
    const struct content *content = content_load(playing_schemas(), folder, &faults);
    require(content || faults.length > 0, "a mod was refused without a reason");
    require_safe_text(buffer_text(&faults));
    if (content)
        playing_whole_content(content, &(struct script){data, size});
    content_release(content);
    buffer_free(&faults);
    return 0;
}
