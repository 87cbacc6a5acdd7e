#include "widgets/common/number_box.h"

#include <QRegularExpression>

#include <cmath>

namespace beetledeck {

QString localNumber(const QString& typed, const QLocale& locale, bool hasDecimals)
{
    QString pointed = QString(typed).replace(',', '.');
    const qsizetype marks = pointed.count('.');
    if (marks == 0)
        return typed;
    if (hasDecimals)
        return marks == 1 ? pointed.replace('.', locale.decimalPoint()) : QString();

    // In a whole number, the locale's own separator before three digits marks the thousands. The last group may be
    // still being typed.
    const QRegularExpression thousands(QString(R"(\A-?[1-9]\d{0,2}(%1\d{3})+(%1\d{0,2})?\z)")
                                           .arg(QRegularExpression::escape(locale.groupSeparator())));
    if (thousands.match(typed.trimmed()).hasMatch())
        return QString(typed).remove(locale.groupSeparator());
    bool isNumber = false;
    const double number = (pointed.trimmed() + '0').toDouble(&isNumber);
    return isNumber ? QString::number(std::round(number), 'f', 0) : QString();
}

} // namespace beetledeck
