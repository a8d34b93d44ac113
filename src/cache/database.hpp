// The one SQLite file of a cache folder. Threads take turns on one connection; other processes share it through WAL.
// Every failure is a RunError that names the file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

#include "base/error.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace pdftx::cache {

struct DiskFull : RunError {
    using RunError::RunError;
};

/// How to write to the database. Each way needs less room on the disk than the one before.
enum class Access : std::uint8_t {
    shared,    ///< Beside other processes.
    alone,     ///< Opens without room, and needs some to write.
    in_place,  ///< Alone, and with the journal in memory: to be killed in a commit can damage the file.
};

/// Compiled statements that are not in use, by their text. Compiling one costs several times more than a look-up.
using StatementHandle = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;
using IdleStatements = std::map<std::string, StatementHandle, std::less<>>;

/// A prepared statement. It must not outlive its transaction.
class Statement {
public:
    /// Borrows it from `idle`, if it is there, and leaves it there afterwards.
    Statement(sqlite3* connection, IdleStatements& idle, std::string_view sql);
    Statement(Statement&&) = default;
    ~Statement();

    /// Starts over with these values (integers or text) for the `?` marks, so one statement serves many rows.
    template <typename... Values>
    Statement& bind(const Values&... values) {
        reset();
        [[maybe_unused]] int index = 0;
        (bind_one(++index, values), ...);
        return *this;
    }

    /// Runs up to the next row; false when there is none.
    bool next();

    /// Columns of the current row, from 0.
    [[nodiscard]] std::int64_t integer(int column) const;
    [[nodiscard]] std::string text(int column) const;

private:
    void reset();
    void bind_one(int index, std::int64_t value);
    void bind_one(int index, std::string_view value);

    [[nodiscard]] sqlite3_stmt* handle() const { return entry_.mapped().get(); }

    IdleStatements& idle_;
    IdleStatements::node_type entry_;
};

/// Holds the connection for one thread, and rolls back unless committed.
class Transaction {
public:
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    [[nodiscard]] Statement prepare(std::string_view sql) { return {connection_, idle_, sql}; }

    template <typename... Values>
    [[nodiscard]] Statement query(std::string_view sql, const Values&... values) {
        Statement statement = prepare(sql);
        statement.bind(values...);
        return statement;
    }

    /// Returns the number of rows changed.
    template <typename... Values>
    std::int64_t execute(std::string_view sql, const Values&... values) {
        query(sql, values...).next();
        return changes();
    }

    void commit();

private:
    friend class Database;
    Transaction(sqlite3* connection, IdleStatements& idle, std::mutex& mutex, const char* begin);
    [[nodiscard]] std::int64_t changes() const;

    std::unique_lock<std::mutex> lock_;
    sqlite3* connection_;
    IdleStatements& idle_;
};

class Database {
public:
    /// Creates the folder and the file, private to the user, and brings the schema up to date.
    /// A damaged file, or one from a later release, is refused and left alone.
    /// Any other access than `shared` is for making room, so it leaves an older schema as it is.
    explicit Database(const std::filesystem::path& cache_folder, Access access = Access::shared);

    /// One transaction a thread at a time.
    [[nodiscard]] Transaction read();
    [[nodiscard]] Transaction write();

    /// Gives the room of deleted rows back to the disk, if there is much of it. A failure is only a warning.
    void compact();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    void migrate(Access access);

    std::filesystem::path path_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    IdleStatements idle_;
    std::mutex mutex_;
};

}  // namespace pdftx::cache
