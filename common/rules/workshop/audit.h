/* Whether a Golemist from elsewhere could have come about under these rules and this content. */
#pragma once

#include "common/base/problem.h"
#include "common/rules/workshop/golemist.h"

/* False, with the first fault in `problem`, if it owns what the catalogue lacks or the rules
 * forbid. */
MUST_USE bool golemist_audit(const struct catalogue *catalogue, const struct golemist *golemist,
                             struct problem *problem);
