// Counts permits, and learns how many requests a service takes at once. Pure: it never waits.
#pragma once

namespace pdftx::net {

class PermitPool {
public:
    explicit PermitPool(int ceiling) : ceiling_(ceiling), level_(ceiling) {}

    [[nodiscard]] int in_use() const { return in_use_; }
    [[nodiscard]] int free() const { return level_ - in_use_; }
    [[nodiscard]] int withheld() const { return ceiling_ - level_; }

    /// Whether a permit that came back only lately is being tried, and so would explain a refusal.
    [[nodiscard]] bool is_stretched() const { return on_trial_ && was_full_; }

    /// One must be free.
    void take();

    /// The three ways in which a permit ends. The last one is never withheld.
    void put_back() { --in_use_; }
    void reward();
    void withhold();

private:
    int ceiling_;
    int level_;  ///< The permits in use or free.
    int in_use_ = 0;
    int successes_ = 0;      ///< Since the level last changed.
    int rounds_ = 1;         ///< The level rises after this many successes for each working permit.
    bool on_trial_ = false;  ///< The level has risen, and has yet to prove itself.
    bool was_full_ = false;  ///< Every working permit was in use at some time since the level changed.
};

}  // namespace pdftx::net
