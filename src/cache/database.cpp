#include "cache/database.hpp"

#include <algorithm>
#include <cstring>

#include <fcntl.h>
#include <linux/magic.h>
#include <sqlite3.h>
#include <sys/vfs.h>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/log.hpp"
#include "base/shortage.hpp"
#include "cache/schema.hpp"

namespace pdftx::cache {
namespace {

namespace fs = std::filesystem;

constexpr int busy_timeout_ms = 60'000;
constexpr int busy_pause_ms = 10;
constexpr auto schema_version = static_cast<std::int64_t>(schema_steps.size());

/// Rewriting the database is worth it when one page in this many is free.
constexpr std::int64_t compaction_ratio = 4;

/// NFS, SMB, Ceph, AFS, and the Lustre, GPFS and BeeGFS of clusters, which Linux's headers lack.
constexpr std::array<std::uint32_t, 9> network_file_systems = {NFS_SUPER_MAGIC,  CIFS_SUPER_MAGIC, SMB2_SUPER_MAGIC,
                                                               CEPH_SUPER_MAGIC, AFS_SUPER_MAGIC,  AFS_FS_MAGIC,
                                                               0x0BD00BD0,       0x47504653,       0x19830326};

std::string trouble(sqlite3* connection, int code, int cause) {
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) {
        return fmt::format("is damaged: {}; move it away or name another --cache-dir", sqlite3_errmsg(connection));
    }
    return fmt::format("cannot be used: {}", cause != 0 ? std::strerror(cause) : sqlite3_errmsg(connection));
}

void check(sqlite3* connection, int code) {
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) {
        return;
    }
    const char* path = sqlite3_db_filename(connection, "main");
    const std::string name = fmt::format("the cache {}", path != nullptr ? path : "database");
    const int cause = code == SQLITE_IOERR || code == SQLITE_CANTOPEN ? sqlite3_system_errno(connection) : 0;
    if (code == SQLITE_FULL || cause == ENOSPC || cause == EDQUOT) {
        throw DiskFull(name + " cannot be written: the disk is full; make room and run the same command again");
    }
    throw_if_shortage(cause, "use " + name);
    throw RunError(name + ' ' + trouble(connection, code, cause));
}

void run_script(sqlite3* connection, const char* sql) {
    check(connection, sqlite3_exec(connection, sql, nullptr, nullptr, nullptr));
}

/// SQLite gives its side files the permissions of the database.
void create_privately(const fs::path& path) {
    std::error_code error;
    if (fs::create_directories(path.parent_path(), error)) {
        fs::permissions(path.parent_path(), fs::perms::owner_all, error);
    }
    if (error) {
        throw RunError(fmt::format("cannot create the cache {}: {}; --cache-dir names another folder", path.string(),
                                   error.message()));
    }
    // Only a new file is opened: closing an existing one would drop SQLite's locks on it.
    if (!Descriptor(::open(path.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, S_IRUSR | S_IWUSR)).is_open() &&
        errno != EEXIST) {
        throw RunError(fmt::format("cannot create the cache {}: {}; --cache-dir names another folder", path.string(),
                                   std::strerror(errno)));
    }
}

bool is_on_network(const fs::path& path) {
    struct statfs volume{};
    ::statfs(path.c_str(), &volume);
    return std::ranges::count(network_file_systems, static_cast<std::uint32_t>(volume.f_type)) > 0;
}

/// The busy timeout does not cover this switch, at which runs that start together collide.
void switch_to_wal(sqlite3* connection) {
    int code = SQLITE_BUSY;
    for (int waited = 0; code == SQLITE_BUSY && waited < busy_timeout_ms;) {
        code = sqlite3_exec(connection, "PRAGMA journal_mode = WAL", nullptr, nullptr, nullptr);
        waited += code == SQLITE_BUSY ? sqlite3_sleep(busy_pause_ms) : 0;
    }
    check(connection, code);
}

std::int64_t pragma(sqlite3* connection, std::string_view name) {
    IdleStatements once;
    Statement statement(connection, once, fmt::format("PRAGMA {}", name));
    statement.next();
    return statement.integer(0);
}

}  // namespace

Statement::Statement(sqlite3* connection, IdleStatements& idle, std::string_view sql) : idle_(idle) {
    auto found = idle.find(sql);
    if (found == idle.end()) {
        sqlite3_stmt* compiled = nullptr;
        check(connection, sqlite3_prepare_v2(connection, sql.data(), static_cast<int>(sql.size()), &compiled, nullptr));
        found = idle.emplace(sql, StatementHandle(compiled, sqlite3_finalize)).first;
    }
    entry_ = idle.extract(found);
}

Statement::~Statement() {
    if (entry_) {
        reset();
        idle_.insert(std::move(entry_));
    }
}

bool Statement::next() {
    const int code = sqlite3_step(handle());
    check(sqlite3_db_handle(handle()), code);
    return code == SQLITE_ROW;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(handle(), column);
}

std::string Statement::text(int column) const {
    const auto* bytes = sqlite3_column_text(handle(), column);
    return {bytes, bytes + sqlite3_column_bytes(handle(), column)};
}

void Statement::reset() {
    sqlite3_reset(handle());
}

void Statement::bind_one(int index, std::int64_t value) {
    check(sqlite3_db_handle(handle()), sqlite3_bind_int64(handle(), index, value));
}

void Statement::bind_one(int index, std::string_view value) {
    const char* bytes = value.empty() ? "" : value.data();  // A null pointer would bind NULL.
    check(sqlite3_db_handle(handle()),
          sqlite3_bind_text64(handle(), index, bytes, value.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

Transaction::Transaction(sqlite3* connection, IdleStatements& idle, std::mutex& mutex, const char* begin)
    : lock_(mutex), connection_(connection), idle_(idle) {
    prepare(begin).next();
}

Transaction::~Transaction() {
    if (sqlite3_get_autocommit(connection_) == 0) {
        sqlite3_exec(connection_, "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

void Transaction::commit() {
    prepare("COMMIT").next();
}

std::int64_t Transaction::changes() const {
    return sqlite3_changes64(connection_);
}

Database::Database(const fs::path& cache_folder, Access access)
    : path_(fs::absolute(cache_folder) / "cache.sqlite3"), connection_(nullptr, sqlite3_close_v2) {
    create_privately(path_);
    if (is_on_network(path_)) {
        log_warning("the cache {} is on a network file system, where SQLite is unsafe; name a local --cache-dir",
                    path_.string());
    }
    sqlite3* connection = nullptr;
    const int code = sqlite3_open_v2(path_.c_str(), &connection, SQLITE_OPEN_READWRITE, nullptr);
    connection_.reset(connection);
    if (code != SQLITE_OK) {
        throw RunError(fmt::format("cannot open the cache {}: {}", path_.string(), sqlite3_errstr(code)));
    }
    sqlite3_busy_timeout(connection, busy_timeout_ms);
    if (access != Access::shared) {
        // The index of the log is then kept in memory, and not in a file.
        run_script(connection, "PRAGMA locking_mode = EXCLUSIVE");
    }
    if (access == Access::in_place) {
        // Nothing is written before the commit, which keeps the moment of danger short.
        run_script(connection, "PRAGMA journal_mode = MEMORY; PRAGMA cache_spill = OFF");
    } else {
        switch_to_wal(connection);
    }
    // With WAL this survives a killed process whole; a power cut may lose the last commits, never the file.
    run_script(connection, "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON");
    migrate(access);
}

Transaction Database::read() {
    return {connection_.get(), idle_, mutex_, "BEGIN"};
}

Transaction Database::write() {
    return {connection_.get(), idle_, mutex_, "BEGIN IMMEDIATE"};
}

void Database::compact() {
    const std::scoped_lock lock(mutex_);
    sqlite3* connection = connection_.get();
    try {
        if (pragma(connection, "freelist_count") * compaction_ratio >= pragma(connection, "page_count")) {
            run_script(connection, "VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
        }
    } catch (const RunError& error) {
        log_warning("the database keeps its size, because {}", error.what());
    }
}

void Database::migrate(Access access) {
    Transaction transaction = write();
    const std::int64_t found = pragma(connection_.get(), "user_version");
    if (found < 0 || found > schema_version) {
        throw RunError(fmt::format("the cache {} is from a later release of pdftx; upgrade or name another --cache-dir",
                                   path_.string()));
    }
    if (access != Access::shared && found > 0) {
        return;
    }
    for (std::int64_t version = found; version < schema_version; ++version) {
        run_script(connection_.get(), schema_steps.at(version));
        transaction.execute(fmt::format("PRAGMA user_version = {}", version + 1));
    }
    transaction.commit();
}

}  // namespace pdftx::cache
