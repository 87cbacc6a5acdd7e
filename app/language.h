#pragma once

#include <QString>

namespace beetledeck {

/// `code` is "en" or "pl"; empty follows the system. Texts that already exist stay as they are.
void applyLanguage(const QString& code = {});

} // namespace beetledeck
