#pragma once

#include <QStringList>

#include <map>
#include <vector>

namespace beetledeck {

/// A named number of a pilot or a world. Forms, profiles and `--set` are all driven by these declarations.
struct Parameter {
    enum class Type { Integer, Real };
    /// A form folds the rare ones away.
    enum class Use { Common, Rare };
    struct Caption {
        QString label;
        QString unit;
        Use use = Use::Common;
    };

    QString name;
    Type type = Type::Real;
    double initial = 0;
    double least = 0;
    double most = 0;
    QString help;
    Caption caption;
    QStringList choices; ///< if any, the names of the values 0, 1, 2...
};

/// Values by parameter name.
using Overrides = std::map<QString, double>;

class Settings {
public:
    Settings() = default;
    explicit Settings(std::vector<Parameter> parameters, const Overrides& overrides = {});

    const std::vector<Parameter>& parameters() const { return m_parameters; }
    bool has(const QString& name) const { return m_values.contains(name); }
    double real(const QString& name) const { return m_values.at(name); }
    int integer(const QString& name) const { return static_cast<int>(real(name)); }
    /// The values that differ from those of `standard`, which has the same parameters.
    Overrides changesFrom(const Settings& standard) const;

    /// These throw BadInput for an unknown name or an unfit value.
    void set(const QString& name, double value);
    void setFromText(const QString& name, const QString& text);
    void apply(const Overrides& overrides);

private:
    const Parameter& find(const QString& name) const;

    std::vector<Parameter> m_parameters;
    Overrides m_values;
};

} // namespace beetledeck
