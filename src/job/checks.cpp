#include "job/checks.hpp"

#include <array>

#include <fmt/core.h>

#include "base/error.hpp"
#include "cache/file_store.hpp"
#include "config/password_file.hpp"
#include "job/plan.hpp"
#include "job/served_pairs.hpp"
#include "rewrite/rewriter.hpp"
#include "scan/tesseract.hpp"
#include "words/check.hpp"

namespace pdftx::job {
namespace {

using config::Settings;

constexpr std::chrono::seconds patience{60};

std::string check_service(const Settings& given) {
    Settings settings = given;
    settings.service.timeout = settings.service.timeout.value_or(patience);
    const services::AnyService service = checked_service(settings);
    services::require_credentials(settings.service);
    confirm_languages(settings, service.provider());
    if (!service.text) {
        return settings.service.name + " is set up, but was not tried, since it bills for whole documents";
    }
    const text::Language& to = settings.to.front();
    const bool is_into_english = to.base() == "en";
    const text::Language from = settings.from.value_or(text::Language::parse(is_into_english ? "es" : "en"));
    const std::string word = from.base() == "en" ? "Hello, how are you today?" : from.own_name();
    const text::Segment sample{{{word}}};
    const text::LanguagePair languages{from, to, false};
    const services::Reply reply = service.text->send({{sample}, languages}, {});
    if (reply.verdict.contact == net::Contact::none && reply.verdict.action != net::Action::accept) {
        throw RunError(reply.verdict.reason + "; check --endpoint, and that the server is running");
    }
    if (reply.verdict.action != net::Action::accept) {
        throw RunError(reply.verdict.reason);
    }
    if (reply.translations.size() != 1 || !reply.translations.front()) {
        throw RunError("its reply holds no translation; check --service, --endpoint and --model");
    }
    if (const auto flaw = words::find_flaw(sample, *reply.translations.front(), languages);
        flaw && (flaw->is_certain || flaw->kind == words::Flaw::Kind::echo)) {
        throw RunError(
            fmt::format("it answers '{}' with '{}': {}", word, reply.translations.front()->plain_text(), flaw->reason));
    }
    return fmt::format("{} translates '{}' as '{}'", settings.service.name, word,
                       reply.translations.front()->plain_text());
}

std::string check_glossary(const Settings& settings) {
    if (settings.glossary.empty()) {
        return "not used";
    }
    text::read_glossary(settings.glossary, settings.to);
    return settings.glossary.string() + " can be read";
}

std::string check_passwords(const Settings& settings) {
    if (settings.password_file.empty()) {
        return "not used";
    }
    if (config::read_password_file(settings.password_file).empty()) {
        throw RunError(settings.password_file.string() + " is empty; put one password on each line");
    }
    return settings.password_file.string() + " can be read";
}

std::string check_redis(const Settings& settings) {
    if (settings.redis.url.empty()) {
        return "not used";
    }
    const std::vector<cache::Redis::Command> write = {{"SET", "pdftx:v1:doctor", "1", "EX", "1"}};
    const auto replies = cache::Redis(settings.redis).pipeline(write);
    if (!replies || replies->front() != "OK") {
        throw RunError(
            replies
                ? "it refuses to store; check its password, memory limit and role"
                : "it does not answer or let us in; check --redis with its password, and that the server is running");
    }
    return "it answers and stores";
}

std::string check_fonts(const Settings& settings) {
    require_font(settings);
    const rewrite::Rewriter rewriter;
    std::string names;
    for (const text::Language& target : settings.to) {
        if (const auto package = rewriter.missing_fonts(target.own_name(), {target.tag(), settings.font})) {
            throw RunError(fmt::format("none can set {}; install {}", target.name(), *package));
        }
        names += (names.empty() ? "" : ", ") + target.name();
    }
    return "installed for " + names + (settings.font.empty() ? "" : ", with " + settings.font + " tried first");
}

std::string check_ocr(const Settings& settings) {
    if (!settings.ocr) {
        return "not used";
    }
    scan::Tesseract tesseract;
    const std::string pack = settings.from ? tesseract.pack_for(settings.from->tag()) : tesseract.first_pack();
    return fmt::format("{} has the language pack {}", tesseract.version(), pack);
}

std::string check_cache(const Settings& settings) {
    cache::Database database(settings.cache_dir);
    try {
        cache::FileStore(database).draft(std::string(64, '0')).append("trial");
    } catch (const std::runtime_error& error) {
        throw RunError(std::string(error.what()) + "; --cache-dir names another folder");
    }
    return settings.cache_dir.string() + " can be written";
}

struct Trial {
    const char* subject;
    std::string (*run)(const Settings&);
};

constexpr std::array trials = {Trial{"service", check_service},     Trial{"glossary", check_glossary},
                               Trial{"passwords", check_passwords}, Trial{"redis", check_redis},
                               Trial{"fonts", check_fonts},         Trial{"ocr", check_ocr},
                               Trial{"cache", check_cache}};

}  // namespace

std::vector<Check> run_checks(const Settings& settings) {
    std::vector<Check> checks;
    for (const auto& [subject, run] : trials) {
        try {
            checks.push_back({subject, true, run(settings)});
        } catch (const std::runtime_error& error) {
            checks.push_back({subject, false, error.what()});
        }
    }
    return checks;
}

}  // namespace pdftx::job
