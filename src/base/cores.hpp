#pragma once

#include <sched.h>

namespace pdftx {

/// Those that this process may use, which under taskset or a batch scheduler is fewer than the machine has.
inline int usable_cores() {
    cpu_set_t cores;
    return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace pdftx
