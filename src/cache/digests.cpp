#include "cache/digests.hpp"

#include <system_error>
#include <utility>

#include "base/log.hpp"
#include "base/sha256.hpp"
#include "cache/tally.hpp"

namespace pdftx::cache {
namespace {

std::optional<std::string> look_up(Transaction& transaction, const std::string& path, const Stamp& stamp) {
    Statement row = transaction.query("SELECT sha256 FROM digests WHERE path = ? AND stamp = ?", path, stamp.text);
    return row.next() ? std::optional(row.text(0)) : std::nullopt;
}

}  // namespace

Digests::~Digests() {
    try {
        learn_settled();
        save();
    } catch (const std::exception& error) {
        log_warning("the next run will read some files again, because {}", error.what());
    }
}

std::string Digests::of(const std::filesystem::path& file) {
    // Taken first, so that a write during the reading outdates it.
    const std::optional<Stamp> stamp = Stamp::of(file.c_str());
    if (!stamp || !stamp->is_settled) {
        return sha256_of_file(file);
    }
    if (Transaction transaction = database_.read();
        std::optional<std::string> known = look_up(transaction, file.native(), *stamp)) {
        return std::move(*known);
    }
    std::string digest = sha256_of_file(file);
    std::unique_lock lock(mutex_);
    unsaved_.push_back({file.native(), stamp->text, digest});
    if (unsaved_.size() >= rows_a_transaction) {
        lock.unlock();
        save();
    }
    return digest;
}

std::vector<std::string> Digests::recall(std::span<const std::string> files, Stamp::Links links) const {
    // The files may lie on a slow network, so they are looked at outside the transaction.
    std::vector<std::optional<Stamp>> stamps;
    stamps.reserve(files.size());
    for (const std::string& file : files) {
        stamps.push_back(Stamp::of(file.c_str(), links));
    }
    std::vector<std::string> digests(files.size());
    Transaction transaction = database_.read();
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (const std::optional<Stamp>& stamp = stamps[index]; stamp && stamp->is_settled) {
            digests[index] = look_up(transaction, files[index], *stamp).value_or("");
        }
    }
    return digests;
}

void Digests::learn_later(const std::filesystem::path& file) {
    learn_settled();
    const std::scoped_lock lock(mutex_);
    unsettled_.push_back(file.native());
}

void Digests::learn_settled() {
    std::vector<std::string> settled;
    for (const std::scoped_lock lock(mutex_); !unsettled_.empty(); unsettled_.pop_front()) {
        const std::optional<Stamp> stamp = Stamp::of(unsettled_.front().c_str());
        if (stamp && !stamp->is_settled) {
            break;
        }
        settled.push_back(std::move(unsettled_.front()));
    }
    for (const std::string& file : settled) {
        try {
            std::ignore = of(file);
        } catch (const std::system_error& error) {
            log_debug("a result has gone since it was written: {}", error.what());
        }
    }
}

void Digests::save() {
    std::unique_lock lock(mutex_);
    const std::vector<Row> rows = std::exchange(unsaved_, {});
    lock.unlock();
    if (rows.empty()) {
        return;
    }
    Transaction transaction = database_.write();
    for (const Row& row : rows) {
        transaction.execute("INSERT OR REPLACE INTO digests VALUES (?, ?, ?)", row.path, row.stamp, row.sha256);
    }
    transaction.commit();
}

}  // namespace pdftx::cache
