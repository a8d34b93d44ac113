#pragma once

#include <string>

#include "pdftx/batch/task.hpp"

namespace pdftx::batch {

/// Knows which files are in the PDF libraries' hands, so that a crash can be put down to one.
/// Thread-safe. It hears of a task on the one thread that works on it.
class Overseer {
public:
    /// Lives as long as one spell of CPU work.
    class Spell {
    public:
        Spell(Overseer* overseer, const Task& task) : overseer_(overseer), task_(task) { tell(true); }
        Spell(const Spell&) = delete;
        Spell& operator=(const Spell&) = delete;
        ~Spell() { tell(false); }

    private:
        void tell(bool is_computing) const noexcept {
            if (overseer_ != nullptr) {
                overseer_->computing(task_, is_computing);
            }
        }

        Overseer* overseer_;
        const Task& task_;
    };

    virtual ~Overseer() = default;

    /// A task that is not wanted is neither done nor reported.
    [[nodiscard]] virtual bool wants(const Task& task) const = 0;

    /// The source is about to be opened. Throws FileError if it is known to bring a run down.
    virtual void admit(const Task& task, const std::string& source_sha256) = 0;

    virtual void computing(const Task& task, bool is_computing) noexcept = 0;
};

}  // namespace pdftx::batch
