// Tells the other processes that use this cache folder what this one is paying for. A name is one byte of a lock file,
// which the kernel releases when its holder dies. Where locks do not work, every lease is granted.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <span>
#include <string>

#include "base/descriptor.hpp"

namespace pdftx::cache {

class FolderLeases;

/// Holds some names until it is destroyed. Store the work's result first.
class FolderLease {
public:
    [[nodiscard]] bool holds(const std::string& name) const { return issuer_.get_deleter().names.contains(name); }

private:
    friend class FolderLeases;
    struct Release {
        std::set<std::string> names;
        void operator()(FolderLeases* issuer) const;
    };

    FolderLease(FolderLeases& issuer, std::set<std::string> names) : issuer_(&issuer, Release{std::move(names)}) {}

    std::unique_ptr<FolderLeases, Release> issuer_;
};

/// Thread-safe. It must outlive its leases, which all share one descriptor and so do not exclude each other.
class FolderLeases {
public:
    /// Touches nothing until a lease is asked for.
    explicit FolderLeases(const std::filesystem::path& cache_folder) : path_(cache_folder / "paragraphs-1.lock") {}

    /// Takes those of the names that no other process holds, without waiting.
    [[nodiscard]] FolderLease try_take(std::span<const std::string> names);

private:
    friend struct FolderLease::Release;
    void open();
    [[nodiscard]] std::int64_t position_of(const std::string& name) const;

    std::filesystem::path path_;
    std::mutex mutex_;
    Descriptor file_;
    std::string salt_;
    std::map<std::string, int> holders_;
};

}  // namespace pdftx::cache
