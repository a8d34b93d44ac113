#include <regex>

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "cli/command_line.hpp"
#include "config/options.hpp"
#include "config/values.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::cli {
namespace {

using namespace std::chrono_literals;
using namespace config;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::filesystem::path source_dir = PDFTX_SOURCE_DIR;

struct SettingsTest : testing::Test {
    void configure(std::string_view toml) const { home.write(".config/pdftx/config.toml", toml); }

    [[nodiscard]] Choices choices(std::vector<std::string> flags = {}) const {
        const std::vector<Subcommand> commands = {{.name = "translate", .operand = "PATH"}};
        flags.insert(flags.begin(), "translate");
        return gather_choices(parse_command_line(flags, commands).flags, environment);
    }

    [[nodiscard]] Settings settings(const std::vector<std::string>& flags = {}) const {
        return to_settings(choices(flags));
    }

    [[nodiscard]] std::string complaint(const std::vector<std::string>& flags = {}) const {
        try {
            (void)settings(flags);
        } catch (const UsageError& error) {
            return error.what();
        }
        return "no complaint";
    }

    test::TempFolder home;
    Environment environment = {{"HOME", home.path()}};
};

TEST_F(SettingsTest, HasTheDocumentedDefaults) {
    const Settings defaults = settings();
    EXPECT_EQ(defaults.service.name, "apertium");
    EXPECT_EQ(defaults.to.at(0).tag(), "es");
    EXPECT_FALSE(defaults.from);
    EXPECT_EQ(defaults.max_concurrent, 5);
    EXPECT_EQ(defaults.retry.retries, 8);
    EXPECT_EQ(defaults.redis.expiry, std::chrono::days(7));
    EXPECT_EQ(defaults.cache_dir, home / ".cache/pdftx");
    EXPECT_EQ(settings({"--service", "LibreTranslate"}).to.at(0).tag(), "zh");
}

TEST_F(SettingsTest, FlagsBeatVariablesWhichBeatTheConfigFile) {
    configure("jobs = 3\nretries = 3\nmax-concurrent = 3\nquiet = true");
    environment.insert({{"PDFTX_JOBS", "2"}, {"PDFTX_RETRIES", "2"}});
    const std::vector<std::string> flags = {"--jobs", "9", "--jobs=1", "--quiet=false"};
    EXPECT_EQ(settings(flags).jobs, 1);
    EXPECT_EQ(settings(flags).retry.retries, 2);
    EXPECT_EQ(settings(flags).max_concurrent, 3);
    EXPECT_FALSE(settings(flags).quiet);
    EXPECT_EQ(choices(flags).at("retries").where, "PDFTX_RETRIES");
    EXPECT_EQ(choices(flags).at("max-concurrent").origin, Origin::config_file);
}

TEST_F(SettingsTest, ReadsAConfigFileAsWindowsSavesIt) {
    configure("\xEF\xBB\xBF# mine\r\n\r\nOutput_Dir = '~/out'\r\ntimeout = 30\r\n");
    EXPECT_EQ(settings().output_dir, home / "out");
    EXPECT_EQ(settings().service.timeout, 30s);
}

TEST_F(SettingsTest, NamesTheOriginOfABadValue) {
    EXPECT_THAT(complaint({"--jobs", "0"}), HasSubstr("--jobs: '0'"));
    EXPECT_THAT(complaint({"--config", "absent.toml"}), HasSubstr("absent.toml cannot be read"));
    configure("\nmax-concurent = 3");
    EXPECT_THAT(complaint(), AllOf(HasSubstr("max-concurent"), HasSubstr("line 2"), HasSubstr("mean max-concurrent?")));
    configure("wallpaper = 3");
    EXPECT_THAT(complaint(), HasSubstr("pdftx translate --help"));
    configure("");
    environment["PDFTX_SERVICE"] = "babel";
    EXPECT_THAT(complaint(), HasSubstr("PDFTX_SERVICE: "));
}

TEST_F(SettingsTest, TakesTheKeyFromAnywhereButAFlagAndNeverEchoesIt) {
    EXPECT_THAT(complaint({"--api-key", "s3cret"}), AllOf(HasSubstr("PDFTX_API_KEY"), Not(HasSubstr("s3cret"))));
    configure("api-key = s3cret");
    EXPECT_THAT(complaint(), AllOf(HasSubstr("line 1"), Not(HasSubstr("s3cret"))));

    configure("service = 'libretranslate'\napi-key = 'from config'");
    EXPECT_EQ(settings().service.api_key, "from config");
    environment["PDFTX_API_KEY"] = "from variable\r";
    EXPECT_EQ(settings().service.api_key, "from variable");
}

TEST_F(SettingsTest, TheExampleConfigIsValidWithEveryLineSwitchedOn) {
    const std::string example = test::read_file(source_dir / "config/config.toml");
    configure(std::regex_replace(example, std::regex("\n#([a-z])"), "\n$1"));
    EXPECT_EQ(settings().service.name, "libretranslate");
}

TEST(Options, AreAllInTheManual) {
    const std::string manual = test::read_file(source_dir / "docs/commands.md");
    for (const Option& option : all_options()) {
        EXPECT_THAT(manual, HasSubstr("`" + (option.is_secret ? option.variable() : option.flag())));
    }
}

TEST(Values, MemorySizes) {
    EXPECT_EQ(parse_memory_size("500MB"), 500 << 20);
    EXPECT_EQ(parse_memory_size(" 1.5 GiB"), 3 << 29);
    EXPECT_EQ(parse_memory_size("4g"), std::int64_t{4} << 30);
    for (const char* bad : {"", "4096", "0MB", "-1GB", "1,5GB", "nanGB", "infGB", "GB", "9999999TB"}) {
        EXPECT_THROW(parse_memory_size(bad), UsageError) << bad;
    }
}

TEST(Values, Durations) {
    EXPECT_EQ(parse_duration("90s"), 90s);
    EXPECT_EQ(parse_duration(" 1.5 H"), 90min);
    EXPECT_EQ(parse_duration("250ms"), 250ms);
    EXPECT_EQ(parse_duration("7d"), 7 * 24h);
    for (const char* bad : {"", "s", "-1s", "1,5h", "nan", "inf", "10 years", "99999999999999999999d"}) {
        EXPECT_THROW(parse_duration(bad), UsageError) << bad;
    }
}

}  // namespace
}  // namespace pdftx::cli
