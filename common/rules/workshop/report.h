/* Completes a payment's report. Private to this folder. */
#pragma once

#include "common/rules/workshop/payment.h"

/* Adds what differs between the Golemist and how they were, while each golem paid is still in both.
 */
void report_changes(const struct catalogue *catalogue, const struct golemist *old,
                    const struct golemist *golemist, struct payment_report *report);
