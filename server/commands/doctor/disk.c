/* Whether the data folder can keep what is played. */
#include <errno.h>
#include <inttypes.h>
#include <linux/magic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statfs.h>
#include <unistd.h>

#include "common/base/files.h"
#include "server/commands/doctor/checks.h"

#define SUBJECT "Disk"

enum {
    MIB = 1024 * 1024,
    FULL_MIB = 50,
    LOW_MIB = 1024, /* the replays' default budget, and the copy that an upgrade makes */
};

static bool is_suspect(const struct data_folder *folder)
{
    char *mark = data_folder_file(folder, "golemist.db-suspect");
    bool exists = file_exists(mark);
    free(mark);
    return exists;
}

void check_disk(struct examination *examination)
{
    const char *path = examination->folder.path;
    struct statfs disk;
    if (access(path, W_OK) != 0 || statfs(path, &disk) != 0) {
        report(examination, VERDICT_PROBLEM, SUBJECT,
               "Cannot write in %s: %s. Run this as the arena's user, or mend the folder.", path,
               strerror(errno));
        return;
    }
    uint64_t free_mib = (uint64_t)disk.f_bavail * (uint64_t)disk.f_bsize / MIB;
    if (is_suspect(&examination->folder)) {
        report(examination, VERDICT_PROBLEM, SUBJECT,
               "Damage was found in the database. Restore a backup with golemistd restore.");
    } else if (free_mib < FULL_MIB) {
        report(examination, VERDICT_PROBLEM, SUBJECT,
               "Only %" PRIu64 " MiB are free in %s. Make room, or the game will stand still.",
               free_mib, path);
    } else if (json_get_boolean(examination->status, "stalled", false)) {
        report(examination, VERDICT_PROBLEM, SUBJECT,
               "The arena cannot save, so the game stands still. Its log names the cause, as "
               "storage_stalled.");
    } else if (disk.f_type == TMPFS_MAGIC || disk.f_type == NFS_SUPER_MAGIC) {
        report(examination, VERDICT_NOTE, SUBJECT,
               "%s is not on a local disk, so progress may be lost. Choose another with --data.",
               path);
    } else {
        report(examination, free_mib < LOW_MIB ? VERDICT_NOTE : VERDICT_OK, SUBJECT,
               "%" PRIu64 " MiB are free in %s.%s", free_mib, path,
               free_mib < LOW_MIB ? " Make room, or lower --max-replay-kib." : "");
    }
}
