/* The party of a simulation, from a file. */
#pragma once

#include "common/base/problem.h"
#include "common/lineup/progression.h"

/*
 * Reads an exported Golemist, or a `party_file` of forms and jobs, which it raises up to `stage`.
 * With a NULL `path`, it raises the starters. NULL, with a problem that names the file, if that
 * fails or the party could not be had by then.
 */
MUST_USE struct golemist *party_file_read(const struct schemas *schemas,
                                          const struct content *content, const struct stage *stage,
                                          const char *path, struct problem *problem);

/* Whether the golem in that place of the party has the career's form and has reached its goal. */
bool party_has_career(const struct golemist *golemist, int place, struct career career);
