/* A VFS for SQLite that records every change to its files, and can fail at the nth call. From the
 * record it rebuilds what a power failure at any moment might have left on the disk. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct fake_disk;

/* Becomes SQLite's default until it is closed. Syncs are only recorded, which keeps tests quick. */
struct fake_disk *fake_disk_open(void);
void fake_disk_close(struct fake_disk *disk);

/* Has the nth read, write, truncation or sync from now on fail, counting from 1. A write that fails
 * is torn: its first half reaches the file. */
void fake_disk_fail_at(struct fake_disk *disk, size_t call, bool as_full_disk);

/* Calls off a failure that is still to come, and returns whether it had happened. */
bool fake_disk_disarm(struct fake_disk *disk);

/* The number of changes and syncs so far. */
size_t fake_disk_moment(struct fake_disk *disk);

enum fake_disk_honesty {
    FAKE_DISK_HONEST,
    FAKE_DISK_IGNORES_SYNCS,
};

/* Writes the files into `folder` as after a power failure at that moment: all that had been synced,
 * and of each later write all, half or none, by the seed. */
void fake_disk_cut_power(struct fake_disk *disk, size_t moment, unsigned seed,
                         enum fake_disk_honesty honesty, const char *folder);
