#include "fake_libretranslate.hpp"

#include <cctype>

#include "base/unicode.hpp"

namespace pdftx::test {
namespace {

/// 26 letters each.
const std::map<std::string, std::u32string> alphabets = {
    {"zh", U"的一是在不了有和人这中大为上个国我以要他时来用们生到"},
    {"ja", U"あいうえおかきくけこさしすせそたちつてとなにぬねのは"},
    {"ko", U"가나다라마바사아자차카타파하거너더러머버서어저처커터"},
    {"ru", U"абвгдежзиклмнопрстуфхцчшыэ"},
};

/// Wide scripts get one character for this many letters, which gives about a real translation's length.
constexpr int letters_per_wide_character = 3;

}  // namespace

std::string fake_translation(std::string_view text, const std::string& target) {
    const std::u32string& alphabet = alphabets.at(target.substr(0, 2));
    const int stride = target == "ru" ? 1 : letters_per_wide_character;
    std::string result;
    unsigned char markup_end = 0;
    int letters_in_word = 0;
    for (const unsigned char byte : text) {
        if (markup_end != 0 || std::isalpha(byte) == 0) {
            result += static_cast<char>(byte);
            letters_in_word = 0;
            markup_end = byte == markup_end ? '\0' : byte == '<' ? '>' : byte == '&' ? ';' : markup_end;
        } else if (letters_in_word++ % stride == 0) {
            result += to_utf8(alphabet.substr(std::tolower(byte) - 'a', 1));
        }
    }
    return result;
}

FakeLibreTranslate::FakeLibreTranslate() : server_([this](const HttpRequest& request) { return answer(request); }) {}

FakeLibreTranslate::~FakeLibreTranslate() {
    release();
}

void FakeLibreTranslate::set_fault(Fault fault) {
    const std::scoped_lock lock(mutex_);
    fault_ = std::move(fault);
}

void FakeLibreTranslate::hold_from(int number) {
    const std::scoped_lock lock(mutex_);
    held_from_ = number;
}

void FakeLibreTranslate::release() {
    const std::scoped_lock lock(mutex_);
    held_from_.reset();
    changed_.notify_all();
}

void FakeLibreTranslate::wait_for_requests(int count) {
    std::unique_lock lock(mutex_);
    if (!changed_.wait_for(lock, std::chrono::minutes(1), [&] { return requests_ >= count; })) {
        throw std::runtime_error("only " + std::to_string(requests_) + " requests arrived");
    }
}

int FakeLibreTranslate::requests() const {
    const std::scoped_lock lock(mutex_);
    return requests_;
}

std::vector<std::string> FakeLibreTranslate::texts() const {
    const std::scoped_lock lock(mutex_);
    return texts_;
}

HttpResponse FakeLibreTranslate::answer(const HttpRequest& request) {
    if (request.path != "/translate") {
        return {.status = 404};
    }
    std::unique_lock lock(mutex_);
    const int number = requests_++;
    changed_.notify_all();
    changed_.wait(lock, [&] { return !held_from_ || number < *held_from_; });
    if (const auto response = fault_ ? fault_(request, number) : std::nullopt) {
        return *response;
    }

    const auto body = nlohmann::json::parse(request.body);
    std::vector<std::string> translations;
    for (const auto& text : body.at("q")) {
        texts_.push_back(text);
        translations.push_back(fake_translation(texts_.back(), body.at("target")));
    }
    return {.body = nlohmann::json{{"translatedText", translations}}.dump()};
}

}  // namespace pdftx::test
