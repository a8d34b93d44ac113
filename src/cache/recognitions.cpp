#include "cache/recognitions.hpp"

namespace pdftx::cache {

std::optional<std::string> Recognitions::find(const std::string& key) {
    Transaction transaction = database_.write();
    std::optional<std::string> words;
    for (Statement row =
             transaction.query("UPDATE recognitions SET last_used = unixepoch() WHERE key = ? RETURNING words", key);
         row.next();) {
        words = row.text(0);
    }
    transaction.commit();
    return words;
}

void Recognitions::store(const std::string& key, const std::string& words) {
    Transaction transaction = database_.write();
    transaction.execute("INSERT OR REPLACE INTO recognitions (key, words) VALUES (?, ?)", key, words);
    transaction.commit();
}

}  // namespace pdftx::cache
