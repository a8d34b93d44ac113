#include <algorithm>

#include <gmock/gmock.h>

#include "base/child_process.hpp"
#include "cli/manuals/manuals.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string output_of(const Command& command, std::string_view input = {}) {
    const ProcessResult result = run_process(command, input);
    EXPECT_EQ(result.exit_code, 0) << result.output << result.errors;
    return result.output;
}

TEST(ManPage, RendersWithoutWarningsAndHasEveryOption) {
    const ProcessResult page = run_process(
        {{"man", "--warnings=w", "--local-file", PDFTX_MANUALS "/pdftx.1"}, {"LC_ALL=C.UTF-8", "MANWIDTH=80"}});
    EXPECT_EQ(page.exit_code, 0);
    EXPECT_EQ(page.errors, "");
    for (const config::Option& option : cli::all_options()) {
        EXPECT_THAT(page.output, HasSubstr(option.is_secret ? option.variable() : option.flag()));
    }
}

TEST(Vocabulary, EveryOfferedValueIsTaken) {
    for (const config::Option& option : cli::all_options()) {
        const cli::Vocabulary vocabulary = cli::vocabulary_of(option);
        cli::Settings settings;
        for (const std::string& word : vocabulary.words) {
            const std::string value = vocabulary.is_list ? vocabulary.words.front() + ',' + word : word;
            EXPECT_NO_THROW(option.apply(settings, value)) << option.flag() << ' ' << value;
        }
    }
}

/// Types into a real shell on a terminal, where `pdftx` writes down the arguments that it was given.
void expect_completions(const std::string& shell, const std::string& set_up) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"tra\t", "translate|"},
        {"--vers\t", "--version|"},
        {"translate --max-con\t3", "translate|--max-concurrent|3|"},
        {"translate --service libre\t", "translate|--service|libretranslate|"},
        {"translate --service=azu\t", "translate|--service|azure|"},
        {"translate --layout mono,side\t", "translate|--layout|mono,side-by-side|"},
        {"translate --skip ref\t", "translate|--skip|references|"},
        {"translate --to ja,zh-H\t", "translate|--to|ja,zh-Hant|"},
        {"translate --glossary my\\ t\t", "translate|--glossary|my terms.csv|"},
        {"translate --quiet my\t", "translate|--quiet|my paper.PDF|"},
        {"translate --output-dir o\tx", "translate|--output-dir|out/x|"},
        {"inspect out/d\t", "inspect|out/deep.pdf|"},
        {"cache pr\t--older\t1d", "cache|prune|--older-than|1d|"},
        {"cache --servi\t", "cache|--servi|"},
    };
    const TempFolder home;
    for (const char* file : {"my paper.PDF", "my terms.csv", "out/deep.pdf", "other.txt"}) {
        home.write(file, "");
    }
    std::string keys = set_up + "\npdftx() { printf '%s|' \"$@\" >>given; echo >>given; }\n";
    std::string expected;
    for (const auto& [typed, arguments] : cases) {
        keys += "pdftx " + typed + '\n';
        expected += arguments + '\n';
    }
    const std::string screen = output_of({{"script", "--quiet", "--command", shell, "/dev/null"},
                                          {"HOME=" + home.path().string(), "TERM=xterm", "SHELL=/bin/sh"},
                                          home.path()},
                                         keys + "exit\n");
    // zsh joins a flag to its value with an equals sign.
    std::string given = read_file(home / "given");
    std::ranges::replace(given, '=', '|');
    EXPECT_EQ(given, expected) << screen;
}

TEST(Completion, WorksInBash) {
    expect_completions("bash --norc", "source '" PDFTX_MANUALS "/pdftx.bash'");
}

TEST(Completion, WorksInZsh) {
    expect_completions("zsh -f", "fpath+=('" PDFTX_MANUALS "'); autoload compinit; compinit -u -D");
}

TEST(Install, TheInstalledFolderCanBeMoved) {
    const TempFolder home;
    // A named component has a manifest of its own, so that of a real installation stays.
    output_of({{CMAKE_PROGRAM, "--install", PDFTX_BUILD, "--component", "Unspecified", "--prefix", home / "first"}});
    fs::rename(home / "first", home / "moved");
    output_of({{home / "moved/bin/pdftx", "translate", "moved/share/doc/pdftx/examples/pdfs/contract.pdf", "--to", "es",
                "--service", "apertium", "--cache-dir", "cache"},
               {"HOME=" + home.path().string()},
               home.path()});
    EXPECT_TRUE(fs::exists(home / "translated/contract.es.pdf"));
    EXPECT_TRUE(fs::exists(home / "moved/share/man/man1/pdftx.1"));
}

TEST(Install, AnotherProjectBuildsAndRunsAgainstIt) {
    const TempFolder home;
    output_of({{CMAKE_PROGRAM, "--install", PDFTX_BUILD, "--component", "Unspecified", "--prefix", home / "first"}});
    fs::rename(home / "first", home / "moved");
    const fs::path examples = home / "moved/share/doc/pdftx/examples";
    output_of({{CMAKE_PROGRAM, "-G", "Ninja", "-S", examples / "embed", "-B", home / "build",
                "-DCMAKE_PREFIX_PATH=" + (home / "moved").string()}});
    output_of({{CMAKE_PROGRAM, "--build", home / "build"}});
    const Command embed{{home / "build/embed", examples / "pdfs", "out"},
                        {"HOME=" + home.path().string(), "XDG_CACHE_HOME="},
                        home.path()};
    EXPECT_THAT(output_of(embed), HasSubstr("3 translated, 0 cached"));
    EXPECT_TRUE(fs::exists(home / "out/contract.es.pdf"));
    EXPECT_THAT(output_of(embed), HasSubstr("0 translated, 3 cached"));

    const ProcessResult refused =
        run_process({{home / "build/embed", "absent", "out"}, embed.environment, home.path()});
    EXPECT_THAT(refused.errors, HasSubstr("no file or folder called 'absent'"));
}

TEST(Install, ThePackageHasItsFilesAndDependencies) {
    if (!fs::exists("/etc/debian_version")) {
        GTEST_SKIP() << "only Debian's tools can work out a package's dependencies";
    }
    const TempFolder folder;
    output_of(
        {{CPACK_PROGRAM, "-G", "DEB", "-B", folder.path(), "-D", "CPACK_DEBIAN_FILE_NAME=pdftx.deb"}, {}, PDFTX_BUILD});
    const std::string depends = output_of({{"dpkg-deb", "--field", folder / "pdftx.deb", "Depends"}});
    for (const char* package : {"libqpdf", "libpoppler-cpp", "libhiredis", "poppler-data", "fonts-liberation"}) {
        EXPECT_THAT(depends, HasSubstr(package));
    }
    output_of({{"dpkg-deb", "--extract", folder / "pdftx.deb", folder / "root"}});
    for (const char* file : {"bin/pdftx", "share/man/man1/pdftx.1.gz", "share/bash-completion/completions/pdftx",
                             "share/zsh/vendor-completions/_pdftx", "share/doc/pdftx/copyright",
                             "include/pdftx/job.hpp", "lib/libpdftx.so", "lib/cmake/pdftx/pdftxConfig.cmake",
                             "share/doc/pdftx/docs/install.md", "share/doc/pdftx/config/config.toml"}) {
        EXPECT_TRUE(fs::exists(folder / "root/usr" / file)) << file;
    }
}

}  // namespace
}  // namespace pdftx::test
