#include "widgets/shell/dialogs/form_parts.h"

#include "storage/toml/local_time.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QDateTimeEdit>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBlock>
#include <QTextCursor>

namespace beetledeck {

QLineEdit* namedLine(const char* name, const QString& text)
{
    auto* line = new QLineEdit(text);
    line->setObjectName(name);
    return line;
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel* errorLabel()
{
    QLabel* label = plainLabel({});
    label->setObjectName("error");
    QPalette colours;
    colours.setColor(QPalette::WindowText, Theme(colours).danger);
    label->setPalette(colours);
    return label;
}

QLabel* markdownLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setTextFormat(Qt::MarkdownText);
    return label;
}

QLabel* headingLabel(const QString& text, double size)
{
    QLabel* label = plainLabel(text);
    label->setWordWrap(false);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * size);
    label->setFont(font);
    return label;
}

QDateTimeEdit* localTimeEdit(const char* name, const QDateTime& moment, const QString& format)
{
    auto* edit = new QDateTimeEdit;
    edit->setObjectName(name);
    edit->setDisplayFormat(format);
    // In local time, Qt would replace a skipped time without a word.
    edit->setTimeSpec(Qt::UTC);
    const QDateTime local = moment.toLocalTime();
    edit->setDate(local.date());
    edit->setTime(local.time());
    return edit;
}

QDateTime momentIn(const QDateTimeEdit& edit)
{
    return localDateTime(edit.date(), edit.time());
}

void spaceHeadings(QTextDocument& document)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(block == document.begin() ? 0 : 16);
            format.setBottomMargin(6);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

QLayout* withFolderChooser(QLineEdit* line, const QString& title)
{
    auto* browse = new QPushButton(QObject::tr("Browse…"));
    browse->setAutoDefault(false);
    QObject::connect(browse, &QPushButton::clicked, line, [line, title] {
        auto* chooser = new QFileDialog(line->window(), title, line->text());
        chooser->setAttribute(Qt::WA_DeleteOnClose);
        chooser->setFileMode(QFileDialog::Directory);
        QObject::connect(chooser, &QFileDialog::fileSelected, line, &QLineEdit::setText);
        chooser->show();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(line);
    row->addWidget(browse);
    return row;
}

} // namespace beetledeck
