#include "cli/news.hpp"

#include <cstring>
#include <tuple>

#include "pdftx/error.hpp"

namespace pdftx::cli::news {
namespace {

template <typename Value>
concept Plain = std::is_trivially_copyable_v<Value>;

// Bindings, so that a new field cannot be forgotten here.
auto fields_of(Upload& item) {
    auto& [key, may_be_billed] = item;
    return std::tie(key, may_be_billed);
}

auto fields_of(Message& item) {
    auto& [level, text] = item;
    return std::tie(level, text);
}

auto fields_of(FileOpened& item) {
    auto& [task, sha256, thread, earlier_cpu_time] = item;
    return std::tie(task, sha256, thread, earlier_cpu_time);
}

auto fields_of(FileEnded& item) {
    auto& [task, outcome, figures] = item;
    auto& [status, reason, pages, has_result, notices, is_postponed] = outcome;
    return std::tie(task, status, reason, pages, has_result, notices, is_postponed, figures);
}

auto fields_of(Finished& item) {
    auto& [error, reason, signal] = item;
    return std::tie(error, reason, signal);
}

/// Hands each part of a value to `copy`, which either fills it or reads it.
template <typename Value, typename Copy>
void transfer(Value& value, const Copy& copy) {
    if constexpr (Plain<Value>) {
        copy(&value, sizeof value);
    } else if constexpr (std::ranges::range<Value>) {
        std::size_t size = value.size();
        transfer(size, copy);
        value.resize(size);
        for (auto& element : value) {
            transfer(element, copy);
        }
    } else {
        std::apply([&](auto&... field) { (transfer(field, copy), ...); }, fields_of(value));
    }
}

template <std::size_t Kind = 0>
Item blank_item(std::size_t kind) {
    if constexpr (Kind + 1 < std::variant_size_v<Item>) {
        if (kind != Kind) {
            return blank_item<Kind + 1>(kind);
        }
    }
    return Item(std::in_place_index<Kind>);
}

}  // namespace

std::string encode(Item item) {
    std::string bytes(1, static_cast<char>(item.index()));
    const auto write = [&](const void* part, std::size_t size) { bytes.append(static_cast<const char*>(part), size); };
    std::visit([&](auto& value) { transfer(value, write); }, item);
    return bytes;
}

Item decode(std::string_view bytes) {
    const auto read = [&](void* part, std::size_t size) {
        if (bytes.copy(static_cast<char*>(part), size) != size) {
            throw RunError("the worker process sent a damaged message");
        }
        bytes.remove_prefix(size);
    };
    std::uint8_t kind = 0;
    transfer(kind, read);
    Item item = blank_item(kind);
    std::visit([&](auto& value) { transfer(value, read); }, item);
    return item;
}

}  // namespace pdftx::cli::news
