#include "games/common/settings.h"

#include "base/bad_input.h"

#include <QObject>

#include <algorithm>
#include <cmath>

namespace beetledeck {
namespace {

BadInput unfitValue(const Parameter& parameter, const QString& given)
{
    if (!parameter.choices.isEmpty())
        return BadInput(
            QObject::tr("%1 must be one of %2, not %3").arg(parameter.name, parameter.choices.join(", "), given));
    const QString pattern = parameter.type == Parameter::Type::Integer
                                ? QObject::tr("%1 must be a whole number from %2 to %3, not %4")
                                : QObject::tr("%1 must be a number from %2 to %3, not %4");
    return BadInput(pattern.arg(parameter.name, QString::number(parameter.least, 'g', 10),
                                QString::number(parameter.most, 'g', 10), given));
}

} // namespace

Settings::Settings(std::vector<Parameter> parameters, const Overrides& overrides) : m_parameters(std::move(parameters))
{
    for (const Parameter& parameter : m_parameters)
        m_values[parameter.name] = parameter.initial;
    apply(overrides);
}

Overrides Settings::changesFrom(const Settings& standard) const
{
    Overrides changed = m_values;
    std::erase_if(changed, [&](const auto& entry) { return entry.second == standard.real(entry.first); });
    return changed;
}

void Settings::set(const QString& name, double value)
{
    const Parameter& parameter = find(name);
    const bool inRange = value >= parameter.least && value <= parameter.most;
    if (!inRange || (parameter.type == Parameter::Type::Integer && value != std::floor(value)))
        throw unfitValue(parameter, QString::number(value, 'g', 10));
    m_values[parameter.name] = value;
}

void Settings::setFromText(const QString& name, const QString& text)
{
    const Parameter& parameter = find(name);
    const auto choice = parameter.choices.indexOf(text.trimmed().toLower());
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (choice < 0 && !isNumber)
        throw unfitValue(parameter, '\'' + text + '\'');
    set(name, choice < 0 ? number : static_cast<double>(choice));
}

void Settings::apply(const Overrides& overrides)
{
    for (const auto& [name, value] : overrides)
        set(name, value);
}

const Parameter& Settings::find(const QString& name) const
{
    const auto found = std::ranges::find(m_parameters, name.trimmed().toLower(), &Parameter::name);
    if (found != m_parameters.end())
        return *found;
    QStringList known;
    for (const Parameter& parameter : m_parameters)
        known << parameter.name;
    throw BadInput(QObject::tr("There is no setting called '%1'. Known: %2").arg(name, known.join(", ")));
}

} // namespace beetledeck
