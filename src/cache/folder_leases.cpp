#include "cache/folder_leases.hpp"

#include <cerrno>
#include <random>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/sha256.hpp"

namespace pdftx::cache {
namespace {

constexpr std::size_t salt_size = 32;

/// This many of a digest's digits fit an offset.
constexpr std::size_t position_digits = 15;
constexpr int hexadecimal = 16;

/// False only if another holds the position.
bool set_lock(const Descriptor& file, short type, std::int64_t position) {
    struct flock range = {.l_type = type, .l_whence = SEEK_SET, .l_start = position, .l_len = 1};
    return ::fcntl(file.get(), F_OFD_SETLK, &range) == 0 || (errno != EAGAIN && errno != EACCES);
}

std::string read_salt(const Descriptor& file) {
    std::string salt(salt_size, '\0');
    return ::pread(file.get(), salt.data(), salt.size(), 0) == std::ssize(salt) ? salt : "";
}

}  // namespace

void FolderLease::Release::operator()(FolderLeases* issuer) const {
    const std::scoped_lock lock(issuer->mutex_);
    for (const std::string& name : names) {
        if (--issuer->holders_[name] == 0) {
            issuer->holders_.erase(name);
            set_lock(issuer->file_, F_UNLCK, issuer->position_of(name));
        }
    }
}

FolderLease FolderLeases::try_take(std::span<const std::string> names) {
    std::set<std::string> taken;
    const std::scoped_lock lock(mutex_);
    if (!file_.is_open()) {
        open();
    }
    for (const std::string& name : names) {
        if (set_lock(file_, F_WRLCK, position_of(name)) && taken.insert(name).second) {
            ++holders_[name];
        }
    }
    return {*this, std::move(taken)};
}

/// Any user can list the locked positions, and could confirm a guess at a text by them, were it not for the salt.
void FolderLeases::open() {
    file_ = Descriptor(::open(path_.c_str(), O_CREAT | O_RDWR | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (read_salt(file_).empty()) {
        // Of several processes that append one at once, the first decides for all.
        std::random_device random;
        const std::string salt = fmt::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
        if (::write(file_.get(), salt.data(), salt.size()) != std::ssize(salt)) {
            file_ = Descriptor();
        }
    }
    salt_ = read_salt(file_);
}

std::int64_t FolderLeases::position_of(const std::string& name) const {
    return std::stoll(sha256_of_fields({salt_, name}).substr(0, position_digits), nullptr, hexadecimal);
}

}  // namespace pdftx::cache
