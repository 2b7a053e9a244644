/* Temporary folders for the store's tests. */
#include "tests/unit/server/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "tests/unit/base/testing.h"

char *scratch_folder_create(void)
{
    char *path = memory_copy_text(P_tmpdir "/golemist-store-XXXXXX");
    assert_non_null(mkdtemp(path));
    return path;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void scratch_folder_remove(char *path)
{
    assert_int_equal(nftw(path, remove_entry, 2, FTW_DEPTH | FTW_PHYS), 0);
    free(path);
}
