#pragma once

#include <QString>

#include <stdexcept>

namespace beetledeck {

/// A fault in what a user, a file or a server gave us. The message names the cause, for the user to read.
class BadInput : public std::runtime_error {
public:
    explicit BadInput(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace beetledeck
