#pragma once

#include "tests/support/system.h"

#include <QTest>

#include <functional>
#include <memory>

namespace beetledeck::test {

bool registerSuite(const char* sourceFile, std::function<std::unique_ptr<QObject>()> make) noexcept;

} // namespace beetledeck::test

/// Makes a Qt Test class runnable under the name of its file: `tests_net session_test [Qt Test options]`.
#define BEETLEDECK_SUITE(Class)                                                                                        \
    static const bool registered##Class =                                                                              \
        beetledeck::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });
