// What scripts written for the first release type and read. A later build may add to it.
#include <csignal>

#include "recording.hpp"

namespace pdftx::test {
namespace {

std::string type_of(const json& value) {
    return value.is_number_integer() ? "integer" : value.type_name();
}

/// `types` mirrors a value, with the name of a type for each leaf and one element for each list.
void expect_types(const json& value, const json& types, const std::string& where) {
    if (types.is_string()) {
        EXPECT_TRUE(types == type_of(value) || types == value.type_name())
            << where << " is " << value << ", not " << types;
        return;
    }
    ASSERT_EQ(type_of(value), type_of(types)) << where;
    if (types.is_array()) {
        for (const json& element : value) {
            expect_types(element, types.at(0), where + "[]");
        }
        return;
    }
    for (const auto& [key, type] : types.items()) {
        ASSERT_TRUE(value.contains(key)) << where << " lacks " << key;
        expect_types(value[key], type, where + "." + key);
    }
}

struct OldInterface : Upgrade {
    /// As it would be typed, with the address of this test's Redis.
    [[nodiscard]] std::string typed(const json& value) const {
        return replaced(value.is_string() ? value.get<std::string>() : value.dump(), "$REDIS", redis.url());
    }

    void expect_shown(const Finished& doctor, const std::string& name, const json& value) const {
        const json line = {{"type", "setting"}, {"name", name}, {"value", name == "api-key" ? "***" : typed(value)}};
        EXPECT_EQ(lines_of(doctor, line).size(), 1U) << line << " is not in\n" << doctor;
    }

    const json interface = recorded("interface.json");
    const RedisServer redis;
};

TEST_F(OldInterface, EachCommandTakesAllItsFlags) {
    for (const json& command : interface.at("commands")) {
        Arguments flags;
        for (const json& flag : command.at("flags")) {
            flags.push_back(typed(flag));
        }
        const Finished now = run(command.at("words"), flags);
        EXPECT_EQ(now.exit_code, command.at("exit_code")) << command.at("words") << '\n' << now;
    }
}

TEST_F(OldInterface, EveryVariableIsRead) {
    for (const json& setting : interface.at("settings")) {
        sandbox.environment.push_back(typed(setting.at("variable")) + "=" + typed(setting.at("value")));
    }
    const Finished doctor = sandbox.run({"doctor"});
    for (const auto& [name, setting] : interface.at("settings").items()) {
        expect_shown(doctor, name, setting.at("value"));
    }
}

TEST_F(OldInterface, EveryConfigKeyIsReadFromTheUsualPlace) {
    json keys;
    std::string config;
    for (const auto& [name, setting] : interface.at("settings").items()) {
        if (setting.at("is_config_key")) {
            keys[name] = setting.at("value");
            config += name + " = " + typed(keys[name].dump()) + "\n";
        }
    }
    sandbox.write(".config/pdftx/config.toml", config);
    const Finished doctor = sandbox.run({"doctor"});
    for (const auto& [name, value] : keys.items()) {
        expect_shown(doctor, name, value);
    }
}

TEST_F(OldInterface, EachServiceTakesItsKeyFromItsVariable) {
    const Arguments common = sandbox.environment;
    const std::string endpoint = interface.at("settings").at("endpoint").at("value");
    for (const auto& [service, variable] : interface.at("key_variables").items()) {
        sandbox.environment = common + Arguments{typed(variable) + "=sesame"};
        expect_shown(sandbox.run({"doctor", "--service", service, "--endpoint", endpoint, "--json"}), "api-key", {});
    }
}

TEST_F(OldInterface, ExitCodesStay) {
    for (const json& call : interface.at("exit_codes")) {
        const Finished now = run(call.at("arguments"));
        EXPECT_EQ(now.exit_code, call.at("exit_code")) << call.at("arguments") << '\n' << now;
    }
}

TEST_F(OldInterface, ExitCodesOfAWaitingRunStay) {
    const json& codes = interface.at("exit_codes_of_a_waiting_run");
    for (const auto& [name, signal] : {std::pair{"SIGINT", SIGINT}, {"SIGTERM", SIGTERM}}) {
        FakeLibreTranslate service;
        service.hold_from(0);
        const Arguments command = Arguments{"translate", "letters"} + service.flags();
        sandbox.environment.clear();
        const auto waiting = sandbox.start(command);
        service.wait_for_requests(1);
        EXPECT_EQ(sandbox.run(command).exit_code, codes.at("second_run"));
        waiting->send_signal(signal);
        EXPECT_EQ(waiting->finish().exit_code, codes.at(name));
    }
}

TEST_F(OldInterface, JsonLinesKeepTheirKeysAndTypes) {
    for (const json& report : interface.at("json")) {
        const Finished now = run(report.at("arguments"), {"--json"});
        for (const json& kind : report.at("lines")) {
            // Some keys are on only some lines of a kind.
            json together = json::object();
            for (const json& line : lines_of(now, kind.at("which"))) {
                for (const auto& [key, value] : line.items()) {
                    if (!together.contains(key) || together[key].empty()) {
                        together[key] = value;
                    }
                }
            }
            expect_types(together, kind.at("keys"), kind.at("which").dump());
        }
    }
}

TEST_F(OldInterface, MetricsKeepTheirNamesLabelsAndTypes) {
    run(stores.at("runs").at("plain").at("arguments"), {"--metrics-file", "metrics.prom"});
    const std::string metrics = "\n" + sandbox.read("metrics.prom");
    for (const std::string line : interface.at("metrics")) {
        EXPECT_THAT(metrics, HasSubstr("\n" + line + (line.starts_with('#') ? "\n" : " ")));
    }
}

TEST_F(OldInterface, ResultsKeepTheirNames) {
    for (const json& call : interface.at("result_names")) {
        fs::remove_all(sandbox / "translated");
        const Finished now = run(call.at("arguments"));
        EXPECT_EQ(json(sandbox.files_in("translated")), call.at("results")) << call.at("arguments") << '\n' << now;
    }
}

}  // namespace
}  // namespace pdftx::test
